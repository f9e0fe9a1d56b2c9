// Lesson 10. A certain deadlock. Run it with syncvm, and then with build/host.

class Program
{
    static readonly object pen = new object(), paper = new object();
    static int ready;

    static void Write(string what, object first, object second)
    {
        try
        {
            lock (first)
            {
                Interlocked.Increment(ref ready);
                while (Volatile.Read(ref ready) < 2) Thread.Yield(); // Until each has one lock.
                lock (second) Console.WriteLine($"wrote {what}");
            }
        }
        catch (InvalidOperationException) { }
    }

    static void Main()
    {
        new Thread(() => Write("a poem", paper, pen)) { Name = "poet" }.Start();
        Write("a letter", pen, paper);
    }
}

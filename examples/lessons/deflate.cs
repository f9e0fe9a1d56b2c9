// Lesson 9. Three objects are inflated, each for its own reason, and then left alone.

class Program
{
    static readonly object pulsed = new object();
    static readonly object hashed = new object();
    static readonly object contended = new object();

    static void Main()
    {
        lock (pulsed) Monitor.Pulse(pulsed);
        lock (hashed) hashed.GetHashCode();
        lock (contended)
        {
            var rival = new Thread(() => Monitor.TryEnter(contended, 10));
            rival.Start();
            rival.Join(); // It waits for 10 ms, and gives up.
        }
        GC.Collect();
        Console.WriteLine("collected");
    }
}

// Lesson 7. A pulse with nobody waiting, and then one with somebody.

class Program
{
    static readonly object bell = new object();

    static void Ring()
    {
        lock (bell)
        {
            Monitor.Pulse(bell);
            Thread.Sleep(200);
            Console.WriteLine("the ringer leaves");
        }
    }

    static void Main()
    {
        lock (bell)
        {
            Monitor.Pulse(bell);
            new Thread(Ring).Start();
            Monitor.Wait(bell);
            Console.WriteLine("main is back from Wait");
        }
    }
}

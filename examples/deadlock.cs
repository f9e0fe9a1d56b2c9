// exit: 3
// Two threads take two locks in opposite orders. Each gets its first, and waits forever for its
// second. On .NET the process would just hang. syncvm says who holds what, and who waits where.
//
// Try:  make both threads take `paper` first, and drop the calls of `Wait`.

// stderr: holds Program.paper
// stderr: waits to enter Program.pen

class Program
{
    static readonly object paper = new object();
    static readonly object pen = new object();

    // Each thread waits until the other has its first lock. Real deadlocks need bad luck; these
    // two events supply it.
    static readonly ManualResetEventSlim mainIsReady = new ManualResetEventSlim();
    static readonly ManualResetEventSlim rivalIsReady = new ManualResetEventSlim();

    static void Rival()
    {
        lock (pen)
        {
            rivalIsReady.Set();
            mainIsReady.Wait();
            lock (paper) { }
        }
    }

    static void Main()
    {
        new Thread(Rival).Start();
        lock (paper)
        {
            mainIsReady.Set();
            rivalIsReady.Wait();
            Console.WriteLine("each thread has one lock, and wants the other");
            // prints: each thread has one lock, and wants the other
            lock (pen) { }
        }
    }
}

// expect: assertion
// The driver can stop between the worker's test of the flag and its increment of the pending count.
using System.Diagnostics;

class Driver
{
    static volatile bool stopping, stopped;
    static int pending = 1;
    static readonly ManualResetEvent idle = new ManualResetEvent(false);

    static void Leave() { if (Interlocked.Decrement(ref pending) == 0) idle.Set(); }

    static void Stop()
    {
        stopping = true;
        Leave();
        idle.WaitOne();
        stopped = true;
    }

    static void Main()
    {
        new Thread(Stop).Start();
        if (stopping) return;
        Interlocked.Increment(ref pending);
        Debug.Assert(!stopped, "I/O on a stopped device");
        Leave();
    }
}

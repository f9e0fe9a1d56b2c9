// expect: assertion
// It matters which Sleep(0) the interrupt lands in.
using System.Diagnostics;

int stage = 0;

var worker = new Thread(() =>
{
    int caughtAt = -1;
    for (int i = 0; i < 4; i++)
    {
        try { Thread.Sleep(0); }
        catch (ThreadInterruptedException) { caughtAt = i; }
    }
    Volatile.Read(ref stage);
    Debug.Assert(Volatile.Read(ref stage) != 1 || caughtAt != 1);
});
worker.Start();
worker.Interrupt();
Volatile.Write(ref stage, 1);
Volatile.Write(ref stage, 2);

// expect: clean
// Only the thread whose CAS succeeds touches the total.
using System.Diagnostics;

int taken = 0, total = 0;
var workers = new Thread[3];
for (int i = 0; i < workers.Length; i++)
{
    workers[i] = new Thread(() =>
    {
        while (Interlocked.CompareExchange(ref taken, 1, 0) != 0) Thread.SpinWait(20);
        total++;
        Interlocked.Exchange(ref taken, 0);
    });
    workers[i].Start();
}
foreach (var worker in workers) worker.Join();
Debug.Assert(total == 3);

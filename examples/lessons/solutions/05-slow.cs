// Only the addition needs protection, and one atomic instruction can do that. A lock around the
// addition alone would make sleeps rare, but not impossible: its owner can lose the CPU.
using System.Diagnostics;

int total = 0;

int Measure()
{
    Thread.Sleep(10);
    return 1;
}

void Work()
{
    for (int i = 0; i < 10; i++)
        Interlocked.Add(ref total, Measure());
}

var workers = new List<Thread>();
for (int i = 0; i < 4; i++) workers.Add(new Thread(Work));
foreach (Thread worker in workers) worker.Start();
foreach (Thread worker in workers) worker.Join();

Debug.Assert(total == 40, "a measurement was lost");
Debug.Assert(Monitor.LockContentionCount == 0, "a worker slept on a lock");

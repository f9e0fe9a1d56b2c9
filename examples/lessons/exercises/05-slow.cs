// No spin outlasts Measure, so the workers keep falling asleep on the lock. Get the same total,
// from four workers that run at once, with no sleep on any lock.
using System.Diagnostics;

object gate = new object();
int total = 0;

int Measure()
{
    Thread.Sleep(10);
    return 1;
}

void Work()
{
    for (int i = 0; i < 10; i++)
        lock (gate) total += Measure();
}

var workers = new List<Thread>();
for (int i = 0; i < 4; i++) workers.Add(new Thread(Work));
foreach (Thread worker in workers) worker.Start();
foreach (Thread worker in workers) worker.Join();

Debug.Assert(total == 40, "a measurement was lost");
Debug.Assert(Monitor.LockContentionCount == 0, "a worker slept on a lock");

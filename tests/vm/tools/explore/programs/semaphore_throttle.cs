// expect: clean
// The semaphore lets at most two of the four tasks in.
using System.Diagnostics;

var permits = new SemaphoreSlim(2, 2);
int active = 0;
var tasks = new Task[4];
for (int i = 0; i < tasks.Length; i++)
    tasks[i] = Task.Run(() =>
    {
        permits.Wait();
        try { Debug.Assert(Interlocked.Increment(ref active) <= 2); }
        finally { Interlocked.Decrement(ref active); permits.Release(); }
    });
Task.WaitAll(tasks);

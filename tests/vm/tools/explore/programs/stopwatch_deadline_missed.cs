// expect: exception
// The deadline can pass before the worker has run at all.
using System.Diagnostics;

int done = 0;
var worker = new Thread(() => Interlocked.Exchange(ref done, 1));
var clock = Stopwatch.StartNew();
worker.Start();
while (Volatile.Read(ref done) == 0)
{
    if (clock.ElapsedMilliseconds > 500)
        throw new TimeoutException("no answer in half a second");
    Thread.Sleep(50);
}
worker.Join();

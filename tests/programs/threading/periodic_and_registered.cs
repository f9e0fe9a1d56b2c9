// PeriodicTimer ticks until it is disposed of, and a registered wait calls back for each signal, or for a timeout.
var timer = new PeriodicTimer(TimeSpan.FromMilliseconds(5));
for (int ticks = 1; await timer.WaitForNextTickAsync(); ticks++)
{
    Console.WriteLine($"tick {ticks}");
    if (ticks == 3) timer.Dispose();
}

var slow = new PeriodicTimer(TimeSpan.FromHours(1));
var source = new CancellationTokenSource();
ValueTask<bool> cancelled = slow.WaitForNextTickAsync(source.Token);
try { await slow.WaitForNextTickAsync(); }
catch (InvalidOperationException) { Console.WriteLine("one waiter at a time"); }
source.Cancel();
try { await cancelled; }
catch (OperationCanceledException) { Console.WriteLine("cancelled"); }
ValueTask<bool> last = slow.WaitForNextTickAsync();
slow.Dispose();
Console.WriteLine($"Dispose ends the wait with {await last}");

var signal = new AutoResetEvent(false);
var called = new SemaphoreSlim(0);
void Report(object state, bool timedOut)
{
    Console.WriteLine($"{state}: timed out {timedOut}, on the pool {Thread.CurrentThread.IsThreadPoolThread}");
    called.Release();
}
RegisteredWaitHandle registered = ThreadPool.RegisterWaitForSingleObject(signal, Report, "repeated", Timeout.Infinite, false);
for (int i = 0; i < 2; i++)
{
    signal.Set();
    called.Wait();
}
var drained = new ManualResetEvent(false);
Console.WriteLine($"Unregister: {registered.Unregister(drained)} {drained.WaitOne()} {registered.Unregister(null)}");
ThreadPool.RegisterWaitForSingleObject(new AutoResetEvent(false), Report, "once", TimeSpan.FromMilliseconds(5), true);
called.Wait();

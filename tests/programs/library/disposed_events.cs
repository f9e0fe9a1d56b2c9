// `using` works on the events, the semaphore, the countdown and the barrier, and most of their members throw after it.
// A task can be disposed of only once it has completed.
void Try(string what, Action action)
{
    try { action(); Console.WriteLine(what + " works"); }
    catch (ObjectDisposedException) { Console.WriteLine(what + " throws"); }
}

var slim = new ManualResetEventSlim();
var manual = new ManualResetEvent(true);
var auto = new AutoResetEvent(true);
var semaphore = new SemaphoreSlim(2);
var countdown = new CountdownEvent(2);
var barrier = new Barrier(1);
using (slim) using (manual) using (semaphore) using (countdown) using (barrier)
{
    new Thread(slim.Set).Start();
    slim.Wait(Timeout.InfiniteTimeSpan);
    semaphore.Wait();
    barrier.SignalAndWait();
    Console.WriteLine($"{manual.WaitOne()} {auto.WaitOne()} {countdown.Signal()}");
}
auto.Close();
auto.Dispose();

Console.WriteLine($"{slim.IsSet} {semaphore.CurrentCount} {countdown.CurrentCount}");
Try("slim.Set", slim.Set);
Try("slim.Reset", slim.Reset);
Try("slim.Wait", slim.Wait);
Try("manual.Set", () => manual.Set());
Try("manual.Reset", () => manual.Reset());
Try("manual.WaitOne", () => manual.WaitOne());
Try("auto.Set", () => auto.Set());
Try("auto.Reset", () => auto.Reset());
Try("auto.WaitOne", () => auto.WaitOne());
Try("semaphore.Wait", semaphore.Wait);
Try("semaphore.Release", () => semaphore.Release());
Try("countdown.Signal", () => countdown.Signal());
Try("countdown.Reset", countdown.Reset);
Try("countdown.Wait", countdown.Wait);
Try("barrier.SignalAndWait", barrier.SignalAndWait);

using var go = new ManualResetEventSlim();
using Task task = Task.Run(() => go.Wait());
try { task.Dispose(); }
catch (InvalidOperationException) { Console.WriteLine("the task has not completed"); }
Interlocked.MemoryBarrier();
go.Set();
task.Wait();

// Progress<T>, System.Timers.Timer, task factories with options, and what a pool thread forgets between jobs.
using System.Collections.Concurrent;

void Try(string label, Func<object> action)
{
    try { Console.WriteLine($"{label}: {action()}"); }
    catch (Exception e) { Console.WriteLine($"{label}: {e.GetType().Name}"); }
}

var heard = new BlockingCollection<string>();
var progress = new Progress<int>(n => heard.Add($"handler {n}, on the pool {Thread.CurrentThread.IsThreadPoolThread}"));
progress.ProgressChanged += (sender, n) => heard.Add($"event {n} {sender == progress}");
((IProgress<int>)progress).Report(7);
Console.WriteLine($"{heard.Take()}; {heard.Take()}");

var timer = new System.Timers.Timer(5) { AutoReset = false };
timer.Elapsed += (sender, e) =>
{
    heard.Add($"tick {sender == timer} {e.SignalTime <= DateTime.Now}, enabled {timer.Enabled}");
    throw new FormatException("dropped");
};
timer.Start();
Console.WriteLine($"{heard.Take()}; another {heard.TryTake(out _, 30)}");
timer.Interval = 1.5;
Console.WriteLine($"after a new interval: {heard.Take()}");
timer.AutoReset = true;
timer.Start();
Console.WriteLine($"repeats: {heard.GetConsumingEnumerable().Take(3).Count()}, {timer} {timer.Interval}");
timer.Dispose();
Try("disposed", () => timer.Enabled = true);
Try("no interval", () => new System.Timers.Timer(0));

Task<int>[] two = [Task.FromResult(1), Task.FromResult(2)];
var factory = new TaskFactory<int>(TaskCreationOptions.PreferFairness, TaskContinuationOptions.None);
Try("a factory's options", () => $"{factory.StartNew(() => 1).CreationOptions} {factory.StartNew(n => (int)n, 5, CancellationToken.None).CreationOptions}");
Try("after all", () => factory.ContinueWhenAll(two, all => all.Sum(task => task.Result)).Result);
Try("after any", () => Task.Factory.ContinueWhenAny(two, first => first.Result, TaskContinuationOptions.ExecuteSynchronously).Result);
Try("on an outcome", () => Task.Factory.ContinueWhenAll(two, _ => { }, TaskContinuationOptions.OnlyOnFaulted));

var antecedent = new TaskCompletionSource();
var cancelled = new CancellationToken(true);
Task lazy = antecedent.Task.ContinueWith(_ => { }, cancelled, TaskContinuationOptions.LazyCancellation, TaskScheduler.Default);
Console.WriteLine($"lazy {lazy.Status}, eager {antecedent.Task.ContinueWith(_ => { }, cancelled).Status}");
antecedent.SetResult();
Task.WaitAny(lazy);
Console.WriteLine($"{lazy.Status} {ValueTask.FromCanceled(cancelled).IsCanceled} {ValueTask.FromException<int>(new FormatException()).IsFaulted}");

int sum = 0;
Parallel.ForAsync(1, 5, async (n, _) => { await Task.Yield(); Interlocked.Add(ref sum, n); }).Wait();
Console.WriteLine($"ForAsync {sum}");

Thread worker = Task.Run(() =>
{
    Thread.CurrentThread.Name = "mine";
    Thread.CurrentThread.Priority = ThreadPriority.Lowest;
    Thread.CurrentThread.IsBackground = false;
    return Thread.CurrentThread;
}).Result;
while (worker.Name == "mine" || !worker.IsBackground || worker.Priority != ThreadPriority.Normal) Thread.Sleep(1);
Console.WriteLine($"a worker is as new after a job: {worker.Name}");

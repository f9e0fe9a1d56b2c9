// Corners of tasks: the order of continuations and exceptions, what counts as a cancellation, and options that are refused.
void Try(string label, Func<object> action)
{
    try { Console.WriteLine($"{label}: {action()}"); }
    catch (Exception e) { Console.WriteLine($"{label}: {e.GetType().Name}"); }
}
string Outcome(Task task)
{
    try { task.Wait(); }
    catch (AggregateException e) { return $"{task.Status} {string.Join(" ", e.InnerExceptions.Select(x => x.GetType().Name))}"; }
    return "fine";
}
bool ResumesInside(Task awaited, Action complete)
{
    async Task<Thread> Resumer()
    {
        try { await awaited; }
        catch (OperationCanceledException) { }
        return Thread.CurrentThread;
    }
    Task<Thread> resumer = Resumer();
    complete();
    return resumer.Result == Thread.CurrentThread;
}

Func<Task> stops = () => throw new OperationCanceledException();
Console.WriteLine($"Run: {Outcome(Task.Run(stops))}; Unwrap: {Outcome(Task.Factory.StartNew(stops).Unwrap())}");

TaskCompletionSource<int> first = new(), second = new();
Task plain = Task.WhenAll((Task)first.Task, second.Task), typed = Task.WhenAll(first.Task, second.Task);
second.SetException(new FormatException());
first.SetException(new TimeoutException());
Console.WriteLine($"WhenAll: {Outcome(plain)}; with results: {Outcome(typed)}; of one: {Task.WhenAll(plain) == plain}");

var promise = new TaskCompletionSource();
string order = "";
async Task Awaiter() { await promise.Task; order += " await"; }
promise.Task.ContinueWith(_ => order += " before", TaskContinuationOptions.ExecuteSynchronously);
Awaiter();
promise.Task.ContinueWith(_ => order += " after", TaskContinuationOptions.ExecuteSynchronously);
promise.SetResult();
Console.WriteLine("in order:" + order);

var held = new TaskCompletionSource();
var waiter = new Thread(() => held.Task.Wait());
held.Task.ContinueWith(_ => waiter.Join(), TaskContinuationOptions.ExecuteSynchronously);
waiter.Start();
held.SetResult();
Console.WriteLine("a continuation does not hold up a blocked thread");

CancellationTokenSource ofDelay = new(), ofWait = new();
var never = new TaskCompletionSource();
var late = new TaskCompletionSource(TaskCreationOptions.RunContinuationsAsynchronously);
Console.WriteLine($"inside Cancel: Delay {ResumesInside(Task.Delay(Timeout.Infinite, ofDelay.Token), ofDelay.Cancel)}, " +
                  $"WaitAsync {ResumesInside(never.Task.WaitAsync(ofWait.Token), ofWait.Cancel)}");
Console.WriteLine($"inside SetResult, through WhenAny: {ResumesInside(Task.WhenAny(late.Task, never.Task), late.SetResult)}");

var factory = new TaskFactory(TaskCreationOptions.None, TaskContinuationOptions.ExecuteSynchronously);
Try("a factory's options", () => factory.ContinueWhenAll(new[] { Task.CompletedTask }, _ => Thread.CurrentThread).Result == Thread.CurrentThread);
Try("an attached promise is waited for", () => Task.Factory.StartNew(() => new TaskCompletionSource(TaskCreationOptions.AttachedToParent)).Wait(20));
Try("30 days", () => $"{Task.Delay(TimeSpan.FromDays(30)).Status} {new CancellationTokenSource(TimeSpan.FromDays(30)).IsCancellationRequested}");
Try("50 days", () => Task.Delay(TimeSpan.FromDays(50)));
Try("no outcome left", () => plain.ContinueWith(_ => { }, TaskContinuationOptions.OnlyOnFaulted | TaskContinuationOptions.OnlyOnCanceled));
Try("long and inline", () => plain.ContinueWith(_ => { }, TaskContinuationOptions.LongRunning | TaskContinuationOptions.ExecuteSynchronously));
Try("a long promise", () => new TaskCompletionSource(TaskCreationOptions.LongRunning));
Try("after none", () => Task.Factory.ContinueWhenAll(new Task[0], _ => { }));
Try("bad timeout", () => Task.WaitAny(new Task[0], -5));

Task Parent(Action<Task> onChild) =>
    Task.Factory.StartNew(() => onChild(Task.Factory.StartNew(() => int.Parse("x"), TaskCreationOptions.AttachedToParent)));
Console.WriteLine($"the parent saw its child fail: {Outcome(Parent(child => Outcome(child)))}");
Console.WriteLine($"only another task saw it: {Outcome(Parent(child => Task.Run(() => Outcome(child)).Wait()))}");

try { await Task.FromException(new FormatException()); }
catch (FormatException e) { Console.WriteLine($"an exception that was never thrown gets a trace: {e.StackTrace != null}"); }

// A program's own pool carries AsyncLocals with ExecutionContext, and exceptions with ExceptionDispatchInfo.
using System.Collections.Concurrent;
using System.Runtime.ExceptionServices;

var jobs = new BlockingCollection<(Action Job, ExecutionContext Context)>();
var failures = new BlockingCollection<ExceptionDispatchInfo>();
var user = new AsyncLocal<string>();
var worker = new Thread(() =>
{
    user.Value = "the worker";
    foreach (var (job, context) in jobs.GetConsumingEnumerable())
    {
        try { ExecutionContext.Run(context, state => ((Action)state)(), job); }
        catch (Exception e) { failures.Add(ExceptionDispatchInfo.Capture(e)); }
        Console.WriteLine($"afterwards: {user.Value}");
    }
});
worker.Start();

void Queue(Action job) => jobs.Add((job, ExecutionContext.Capture()));
Queue(() => Console.WriteLine($"for: {user.Value ?? "nobody"}"));
user.Value = "Ada";
Queue(() => { Console.WriteLine($"for: {user.Value}"); user.Value = "changed"; });
Queue(Jobs.Fail);
jobs.Add((() => { }, null));
jobs.CompleteAdding();
worker.Join();

try { failures.Take().Throw(); }
catch (FormatException e) { Console.WriteLine($"{e.Message}, thrown in Fail: {e.StackTrace.Contains("Jobs.Fail")}"); }
Console.WriteLine(failures.Take().SourceException.GetType().Name);
try { ExceptionDispatchInfo.Throw(new TimeoutException("never thrown before")); }
catch (TimeoutException e) { Console.WriteLine($"{e.Message}: {e.StackTrace != null}"); }

static class Jobs
{
    public static void Fail() => throw new FormatException("from a job");
}

// AsyncLoop.cs: the loop behind Parallel.ForEachAsync.
//
// A few async methods, the *runners*, take turns at one enumerator, and run the body for each item. Each starts the next
// once it has an item. The first exception cancels the token that the body is given. The last runner to end completes the task.
namespace System.Threading.Tasks;

internal sealed class AsyncLoop<T>
{
    readonly object gate = new object();
    readonly IEnumerator<T> items;
    readonly Func<T, CancellationToken, ValueTask> body;
    readonly CancellationTokenSource outer, stopping;
    readonly Task whole = new Task(TaskStatus.WaitingForActivation);
    readonly List<Exception> failures = new List<Exception>();
    int runnerCount = 1;

    internal AsyncLoop(IEnumerator<T> items, Func<T, CancellationToken, ValueTask> body, CancellationToken token)
    {
        this.items = items;
        this.body = body;
        outer = token.Source;
        stopping = CancellationTokenSource.CreateLinkedTokenSource(token);
    }

    internal Task Start(int mostRunners)
    {
        ThreadPool.Queue(allowed => _ = Serve(allowed), mostRunners - 1, ExecutionContext.Present);
        return whole;
    }

    async Task Serve(int moreRunners)
    {
        try
        {
            while (!stopping.IsCancellationRequested)
            {
                T item;
                lock (gate)
                {
                    if (!items.MoveNext()) break;
                    item = items.Current;
                    if (moreRunners > 0) runnerCount++;
                }
                if (moreRunners > 0) Start(moreRunners);
                moreRunners = 0;
                await body(item, stopping.Token);
            }
        }
        catch (Exception e)
        {
            Fail(e);
        }

        lock (gate)
            if (--runnerCount > 0) return;
        Complete();
    }

    void Fail(Exception failure)
    {
        lock (gate) failures.Add(failure);
        try { stopping.Cancel(); }
        catch (AggregateException ofCallbacks) { lock (gate) failures.AddRange(ofCallbacks.InnerExceptions); }
    }

    void Complete()
    {
        try { items.Dispose(); }
        catch (Exception e) { failures.Add(e); }
        stopping.Dispose();
        if (outer != null && outer.IsCancellationRequested) whole.Cancel(outer);
        else if (failures.Count > 0) whole.Fault(failures.ToArray());
        else whole.Succeed();
    }
}

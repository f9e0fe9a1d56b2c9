// TaskCombining.cs: tasks that have no thread, and complete when others do or when time has passed.
namespace System.Threading.Tasks;

public partial class Task
{
    // WhenAll

    // Calls `finish` on the thread that completes the last of the tasks. If there is a `failed`, which must have room for all
    // the tasks, those that do not succeed are stored there in the order in which they complete.
    internal static void WhenAllCompleted(Task waiting, Task[] tasks, Action finish, Task[] failed = null)
    {
        waiting.Source = tasks;
        int left = tasks.Length, failedCount = 0;
        Action<Task> countDown = task =>
        {
            if (failed != null && !task.IsCompletedSuccessfully) failed[Interlocked.Increment(ref failedCount) - 1] = task;
            if (Interlocked.Decrement(ref left) == 0) finish();
        };
        foreach (Task task in tasks) task.WhenCompleted(countDown);
        if (tasks.Length == 0) finish();
    }

    // If any of the tasks did not succeed, gives this task that outcome, and returns true. A fault outranks a cancellation.
    // The array is read only up to its first null.
    bool FailsWith(Task[] tasks)
    {
        Exception[] exceptions = [];
        int count = 0;
        Task cancelled = null;
        foreach (Task task in tasks)
        {
            if (task == null) break;
            if (task.IsFaulted)
                foreach (Exception each in task.Failure.Observe()) exceptions = Elements<Exception>.Appended(exceptions, count++, each);
            else if (task.IsCanceled) cancelled ??= task;
        }
        if (count > 0) Fault(Elements<Exception>.Resized(exceptions, count, count));
        else if (cancelled != null) FailLike(cancelled);
        return count > 0 || cancelled != null;
    }

    public static Task WhenAll(params Task[] tasks) => WhenAll((IEnumerable<Task>)tasks);
    public static Task<TResult[]> WhenAll<TResult>(params Task<TResult>[] tasks) => WhenAll((IEnumerable<Task<TResult>>)tasks);

    // As in .NET, this overload lists the exceptions in the order that the tasks failed, and the next in the order given.
    public static Task WhenAll(IEnumerable<Task> tasks)
    {
        Task[] each = Checked(tasks);
        if (each.Length == 1) return each[0];
        var failed = new Task[each.Length];
        var all = new Task(TaskStatus.WaitingForActivation);
        WhenAllCompleted(all, each, () => { if (!all.FailsWith(failed)) all.Succeed(); }, failed);
        return all;
    }

    public static Task<TResult[]> WhenAll<TResult>(IEnumerable<Task<TResult>> tasks)
    {
        Task<TResult>[] each = Checked(tasks);
        var all = new Task<TResult[]>(TaskStatus.WaitingForActivation);
        WhenAllCompleted(all, each, () => { if (!all.FailsWith(each)) all.Succeed(Array.ConvertAll(each, task => task.Value)); });
        return all;
    }

    // WhenAny. Its result is the task that completed first, so it never fails itself.

    internal static Task<T> FirstOf<T>(T[] tasks) where T : Task
    {
        if (tasks.Length == 0) throw new ArgumentException("The tasks argument contains no tasks.", "tasks");
        foreach (T task in tasks)
            if (task.IsCompleted) return FromResult(task);
        var first = new Task<T>(TaskStatus.WaitingForActivation) { Source = tasks };
        Action<Task> offer = task => { if (first.Claim()) first.Succeed((T)task); };
        foreach (T task in tasks) task.WhenCompleted(offer);
        return first;
    }

    public static Task<Task> WhenAny(params Task[] tasks) => FirstOf(Checked(tasks));
    public static Task<Task> WhenAny(IEnumerable<Task> tasks) => FirstOf(Checked(tasks));
    public static Task<Task<TResult>> WhenAny<TResult>(params Task<TResult>[] tasks) => FirstOf(Checked(tasks));
    public static Task<Task<TResult>> WhenAny<TResult>(IEnumerable<Task<TResult>> tasks) => FirstOf(Checked(tasks));

    // Time

    // Calls `onTimeout` when the time is up, or cancels the task with the token. `hasOtherEnd`: something else may complete it first.
    internal void EndEarly(long milliseconds, CancellationTokenSource cancellation, Action onTimeout, bool hasOtherEnd)
    {
        if (milliseconds < Timeout.Infinite) throw new ArgumentOutOfRangeException("millisecondsDelay");
        CancellationCallback callback = cancellation?.Register(() =>
        {
            if (!Claim()) return;
            if (!hasOtherEnd) options |= TaskCreationOptions.RunContinuationsAsynchronously; // What follows a Delay never runs inside Cancel.
            Cancel(cancellation);
        });
        DelayedAction timer = milliseconds > 0 ? DelayedAction.Start(() => { if (Claim()) onTimeout(); }, milliseconds) : null;
        if (milliseconds == 0 && Claim()) onTimeout();
        if (callback == null && !hasOtherEnd) return;
        WhenCompleted(_ =>
        {
            timer?.Cancel();
            callback?.Remove();
        });
    }

    public static Task Delay(TimeSpan delay, CancellationToken cancellationToken = default) =>
        StartDelay(DelayedAction.LengthOf(delay), cancellationToken);

    public static Task Delay(int millisecondsDelay, CancellationToken cancellationToken = default) => StartDelay(millisecondsDelay, cancellationToken);

    static Task StartDelay(long millisecondsDelay, CancellationToken cancellationToken)
    {
        var delay = new Task(TaskStatus.WaitingForActivation);
        delay.EndEarly(millisecondsDelay, cancellationToken.Source, delay.Succeed, false);
        return delay;
    }

    // Gives `copy` this task's outcome when it has one, unless something else has completed it.
    internal T CopyInto<T>(T copy, Action succeed) where T : Task
    {
        copy.Source = this;
        WhenCompleted(_ =>
        {
            if (!copy.Claim()) return;
            if (IsCompletedSuccessfully) succeed();
            else copy.FailLike(this);
        });
        return copy;
    }

    internal static T WithLimits<T>(T task, TimeSpan timeout, CancellationToken token) where T : Task
    {
        if (!task.IsCompleted) task.EndEarly(DelayedAction.LengthOf(timeout), token.Source, () => task.Fault([new TimeoutException()]), true);
        return task;
    }

    public Task WaitAsync(CancellationToken cancellationToken) => WaitAsync(Timeout.InfiniteTimeSpan, cancellationToken);

    public Task WaitAsync(TimeSpan timeout, CancellationToken cancellationToken = default)
    {
        var copy = new Task(TaskStatus.WaitingForActivation);
        return WithLimits(CopyInto(copy, copy.Succeed), timeout, cancellationToken);
    }
}

public partial class Task<TResult>
{
    public new Task<TResult> WaitAsync(CancellationToken cancellationToken) => WaitAsync(Timeout.InfiniteTimeSpan, cancellationToken);

    public new Task<TResult> WaitAsync(TimeSpan timeout, CancellationToken cancellationToken = default)
    {
        var copy = new Task<TResult>(TaskStatus.WaitingForActivation);
        return WithLimits(CopyInto(copy, () => copy.Succeed(Value)), timeout, cancellationToken);
    }
}

// Unwrap turns a task of a task into one that stands for the inner task.
public static class TaskExtensions
{
    public static Task Unwrap(this Task<Task> task) => Unwrap(task, false);
    public static Task<TResult> Unwrap<TResult>(this Task<Task<TResult>> task) => Unwrap(task, false);

    // For Task.Run, any OperationCanceledException from the function counts as a cancellation, as from an async method.
    internal static Task Unwrap(Task<Task> task, bool isForRun)
    {
        var proxy = new Task(TaskStatus.WaitingForActivation);
        return Follow(task, proxy, proxy.Succeed, isForRun);
    }

    internal static Task<TResult> Unwrap<TResult>(Task<Task<TResult>> task, bool isForRun)
    {
        var proxy = new Task<TResult>(TaskStatus.WaitingForActivation);
        return Follow(task, proxy, () => proxy.Succeed(task.Value.Value), isForRun);
    }

    static T Follow<T>(Task<T> outer, T proxy, Action succeed, bool isForRun) where T : Task
    {
        proxy.Source = outer ?? throw new ArgumentNullException("task");
        outer.WhenCompleted(_ =>
        {
            if (isForRun && outer.IsFaulted) AsyncMethod.Fail(proxy, outer.Failure.Observe()[0]);
            else if (!outer.IsCompletedSuccessfully) proxy.FailLike(outer);
            else if (outer.Value == null) proxy.Cancel(null);
            else outer.Value.CopyInto(proxy, succeed);
        });
        return proxy;
    }
}

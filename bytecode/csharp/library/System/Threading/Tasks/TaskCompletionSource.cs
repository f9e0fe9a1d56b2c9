// TaskCompletionSource.cs: a task that the program completes by hand.
//
// SetResult may run the code that awaits the task before it returns, on the caller's thread and under the caller's locks.
// TaskCreationOptions.RunContinuationsAsynchronously sends that code to the pool instead.
namespace System.Threading.Tasks;

public class TaskCompletionSource
{
    public TaskCompletionSource(TaskCreationOptions creationOptions = 0) : this(null, creationOptions) { }

    public TaskCompletionSource(object state, TaskCreationOptions creationOptions = 0) =>
        Task = Promises.Prepare(new Task(TaskStatus.WaitingForActivation), state, creationOptions);

    public Task Task { get; }

    public bool TrySetResult()
    {
        if (!Task.Claim()) return Promises.Lost(Task);
        Task.Succeed();
        return true;
    }

    public bool TrySetException(Exception exception) => Promises.TryFault(Task, [exception]);
    public bool TrySetException(IEnumerable<Exception> exceptions) => Promises.TryFault(Task, new List<Exception>(exceptions).ToArray());
    public bool TrySetCanceled(CancellationToken cancellationToken = default) => Promises.TryCancel(Task, cancellationToken);

    public void SetResult() => Promises.Require(TrySetResult());
    public void SetException(Exception exception) => Promises.Require(TrySetException(exception));
    public void SetException(IEnumerable<Exception> exceptions) => Promises.Require(TrySetException(exceptions));
    public void SetCanceled(CancellationToken cancellationToken = default) => Promises.Require(TrySetCanceled(cancellationToken));
}

public class TaskCompletionSource<TResult>
{
    public TaskCompletionSource(TaskCreationOptions creationOptions = 0) : this(null, creationOptions) { }

    public TaskCompletionSource(object state, TaskCreationOptions creationOptions = 0) =>
        Task = Promises.Prepare(new Task<TResult>(TaskStatus.WaitingForActivation), state, creationOptions);

    public Task<TResult> Task { get; }

    public bool TrySetResult(TResult result)
    {
        if (!Task.Claim()) return Promises.Lost(Task);
        Task.Succeed(result);
        return true;
    }

    public bool TrySetException(Exception exception) => Promises.TryFault(Task, [exception]);
    public bool TrySetException(IEnumerable<Exception> exceptions) => Promises.TryFault(Task, new List<Exception>(exceptions).ToArray());
    public bool TrySetCanceled(CancellationToken cancellationToken = default) => Promises.TryCancel(Task, cancellationToken);

    public void SetResult(TResult result) => Promises.Require(TrySetResult(result));
    public void SetException(Exception exception) => Promises.Require(TrySetException(exception));
    public void SetException(IEnumerable<Exception> exceptions) => Promises.Require(TrySetException(exceptions));
    public void SetCanceled(CancellationToken cancellationToken = default) => Promises.Require(TrySetCanceled(cancellationToken));
}

internal static class Promises
{
    internal static T Prepare<T>(T task, object state, TaskCreationOptions options) where T : Task
    {
        if (state != null) task.AsyncState = state;
        if (options == 0) return task;
        if ((options & ~(TaskCreationOptions.AttachedToParent | TaskCreationOptions.RunContinuationsAsynchronously)) != 0)
            throw new ArgumentOutOfRangeException("creationOptions");
        task.options = options;
        if ((options & TaskCreationOptions.AttachedToParent) != 0) ThreadContext.Current.CurrentTask?.Attach(task);
        return task;
    }

    // The thread that won may not have stored its outcome yet. The loser waits, so that it then sees a completed task.
    internal static bool Lost(Task task)
    {
        while (!task.IsCompleted) Thread.Yield();
        return false;
    }

    internal static bool TryFault(Task task, Exception[] exceptions)
    {
        if (exceptions.Length == 0) throw new ArgumentException("There are no exceptions.", "exceptions");
        if (Array.IndexOf(exceptions, null) >= 0) throw new ArgumentNullException("exception");
        if (!task.Claim()) return Lost(task);
        task.Fault(exceptions);
        return true;
    }

    internal static bool TryCancel(Task task, CancellationToken token)
    {
        if (!task.Claim()) return Lost(task);
        task.Cancel(token.Source);
        return true;
    }

    internal static void Require(bool wasFirst)
    {
        if (!wasFirst) throw new InvalidOperationException("The task has already completed.");
    }
}

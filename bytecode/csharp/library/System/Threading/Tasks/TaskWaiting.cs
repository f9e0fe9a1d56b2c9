// TaskWaiting.cs: blocking a thread until a task completes, and getting its outcome.
//
// Wait and Result wrap a task's exception in an AggregateException. `await` and GetResult throw the exception itself.
namespace System.Threading.Tasks;

public partial class Task
{
    // A continuation that wakes a blocked thread.
    sealed class Waiter : WorkItem
    {
        [InternalState] bool isDone;

        internal override void Follow(Task completed, bool mayRunInline)
        {
            lock (this)
            {
                isDone = true;
                Monitor.Pulse(this);
            }
        }

        internal bool Wait(long deadline, CancellationTokenSource cancellation)
        {
            lock (this)
            {
                while (!isDone)
                    if (!Timeout.Wait(this, deadline, cancellation)) return isDone;
                return true;
            }
        }
    }

    // Returns false if the timeout ends first. As in .NET, a worker that waits without limit for a task that it queued
    // itself runs the task, if no other worker has begun it. The task then holds all the locks that its waiter holds.
    internal bool Block(int milliseconds, CancellationTokenSource cancellation)
    {
        long deadline = Timeout.Deadline(milliseconds);
        ThreadContext thread = ThreadContext.Current;
        if (milliseconds == Timeout.Infinite && cancellation == null)
        {
            if (thread.IsInPool && queuedBy == thread) Execute(thread);
            else if (thread.IsInPool && queuedBy != null) Explorer.Tell(Hint.TellsWorkersApart);
            Explorer.Tell(Hint.Awaits, (int)TaskStatus.RanToCompletion);
        }
        if (IsCompleted) return true;

        var waiter = new Waiter();
        if (milliseconds == 0) cancellation?.ThrowIfCancelled();
        if (milliseconds == 0 || !TryAddContinuation(waiter)) return IsCompleted;
        if (thread.IsInPool) WorkerPool.Instance.NoteWaitingForTask(1);
        try { return waiter.Wait(deadline, cancellation); }
        finally { if (thread.IsInPool) WorkerPool.Instance.NoteWaitingForTask(-1); }
    }

    // The exceptions that Wait wraps. A cancelled task has one too.
    Exception[] Thrown()
    {
        if ((options & TaskCreationOptions.AttachedToParent) != 0 && extras?.Parent is { } parent && parent == ThreadContext.Current.CurrentTask)
            extras.Parent = null;
        return IsFaulted ? Failure.Observe() : [new TaskCanceledException(this)];
    }

    bool Wait(int milliseconds, CancellationTokenSource cancellation)
    {
        if (!Block(milliseconds, cancellation)) return false;
        if (IsCompletedSuccessfully) return true;
        if (IsCanceled) cancellation?.ThrowIfCancelled();
        throw new AggregateException(Thrown());
    }

    public void Wait() => Wait(Timeout.Infinite, null);
    public void Wait(CancellationToken cancellationToken) => Wait(Timeout.Infinite, cancellationToken.Source);
    public bool Wait(int millisecondsTimeout, CancellationToken cancellationToken = default) => Wait(millisecondsTimeout, cancellationToken.Source);
    public bool Wait(TimeSpan timeout, CancellationToken cancellationToken = default) => Wait(Timeout.Of(timeout), cancellationToken.Source);

    // `await` ends with this. It blocks only if a program calls it through an awaiter.
    internal void GetResult()
    {
        if (outcome == TaskStatus.RanToCompletion) return;
        Block(Timeout.Infinite, null);
        if (IsFaulted) System.Runtime.ExceptionServices.ExceptionDispatchInfo.Throw(Failure.Observe()[0]);
        if (IsCanceled) Native.Rethrow(Failure.Cancellation ?? throw new TaskCanceledException(this));
    }

    // The first thread calls this on the task that an async Main returns.
    internal void AwaitMain()
    {
        Block(Timeout.Infinite, null);
        GetResult();
    }

    // Several tasks

    internal static T[] Checked<T>(IEnumerable<T> tasks) where T : Task
    {
        T[] copy = (tasks ?? throw new ArgumentNullException("tasks")) is T[] array ? (T[])array.Clone() : Elements<T>.From(tasks);
        foreach (T task in copy)
            if (task == null) throw new ArgumentException("One of the tasks is null.", "tasks");
        return copy;
    }

    public static void WaitAll(params Task[] tasks) => WaitAll(tasks, Timeout.Infinite);
    public static void WaitAll(IEnumerable<Task> tasks, CancellationToken cancellationToken = default) => WaitAll(Checked(tasks), Timeout.Infinite, cancellationToken);
    public static void WaitAll(Task[] tasks, CancellationToken cancellationToken) => WaitAll(tasks, Timeout.Infinite, cancellationToken);
    public static bool WaitAll(Task[] tasks, TimeSpan timeout) => WaitAll(tasks, Timeout.Of(timeout));

    // The last task is usually the last to finish, so waiting for it first saves going to sleep for each of the others.
    public static bool WaitAll(Task[] tasks, int millisecondsTimeout, CancellationToken cancellationToken = default)
    {
        long deadline = Timeout.Deadline(millisecondsTimeout);
        tasks = Checked(tasks);
        cancellationToken.ThrowIfCancellationRequested();
        bool takesShortcut = !Native.IsExplored(); // It would only give `explore` more to try.
        bool isAllWell = takesShortcut;
        for (int i = tasks.Length - 1; i >= 0; i--)
        {
            if (takesShortcut && tasks[i].outcome == TaskStatus.RanToCompletion) continue;
            if (!tasks[i].Block(Timeout.Left(deadline), cancellationToken.Source)) return false;
            isAllWell = isAllWell && tasks[i].IsCompletedSuccessfully;
        }
        if (isAllWell) return true;

        List<Exception> failures = null;
        foreach (Task task in tasks)
            if (!task.IsCompletedSuccessfully) (failures ??= new List<Exception>()).AddRange(task.Thrown());
        if (failures == null) return true;
        if (!Array.Exists(tasks, task => task.IsFaulted)) cancellationToken.ThrowIfCancellationRequested();
        throw new AggregateException(failures);
    }

    public static int WaitAny(params Task[] tasks) => WaitAny(tasks, Timeout.Infinite);
    public static int WaitAny(Task[] tasks, CancellationToken cancellationToken) => WaitAny(tasks, Timeout.Infinite, cancellationToken);
    public static int WaitAny(Task[] tasks, TimeSpan timeout) => WaitAny(tasks, Timeout.Of(timeout));

    // Returns the index of a task that has completed, in whatever way; or -1 after the timeout.
    public static int WaitAny(Task[] tasks, int millisecondsTimeout, CancellationToken cancellationToken = default)
    {
        if (millisecondsTimeout < Timeout.Infinite) throw new ArgumentOutOfRangeException("millisecondsTimeout");
        tasks = Checked(tasks);
        cancellationToken.ThrowIfCancellationRequested();
        if (tasks.Length == 0) return -1;
        Task<Task> first = FirstOf(tasks);
        return first.Block(millisecondsTimeout, cancellationToken.Source) ? Array.IndexOf(tasks, first.Value) : -1;
    }

    // Awaiting

    public TaskAwaiter GetAwaiter() => new TaskAwaiter(this, true);
    public ConfiguredTaskAwaitable ConfigureAwait(bool continueOnCapturedContext) => new ConfiguredTaskAwaitable(this, continueOnCapturedContext);
    public static YieldAwaitable Yield() => default;
}

public partial class Task<TResult>
{
    public TResult Result
    {
        get
        {
            if (Native.IsExplored() || !IsCompletedSuccessfully) Wait(); // The shortcut would only give `explore` more to try.
            return Value;
        }
    }

    internal new TResult GetResult()
    {
        if (outcome != TaskStatus.RanToCompletion) base.GetResult();
        return Value;
    }

    internal new TResult AwaitMain()
    {
        base.AwaitMain();
        return Value;
    }

    public new TaskAwaiter<TResult> GetAwaiter() => new TaskAwaiter<TResult>(this, true);

    public new ConfiguredTaskAwaitable<TResult> ConfigureAwait(bool continueOnCapturedContext) =>
        new ConfiguredTaskAwaitable<TResult>(this, continueOnCapturedContext);
}

// Task.cs: a task's outcome, and the continuations that follow it.
//
// A task is a promise of an outcome: a result, an exception or a cancellation. Some tasks have a delegate that the pool
// runs (TaskRunning.cs). The others are completed by something else: an async method, a timer, or the program.
//
// A task takes no lock. Whoever wins a compare-and-swap on its state completes it. Continuations are pushed on a stack,
// also by compare-and-swap, and the completing thread takes the whole stack in one exchange that closes it. So each
// continuation is either on the stack in time, or finds it closed and knows that the task is complete.
//
// The rest of the class is in TaskRunning.cs, TaskWaiting.cs, TaskContinuing.cs and TaskCombining.cs.
namespace System.Threading.Tasks;

[Described("task", "{state}")]
public partial class Task : WorkItem, IDisposable
{
    // A negative state means that some thread has won the right to complete the task, and is storing its outcome. Until
    // it has, Status must give the state from before, so the negative state is that one with its bits flipped.
    static TaskStatus Flip(TaskStatus status) => (TaskStatus)~(int)status;
    const TaskStatus Completing = (TaskStatus)~(int)TaskStatus.WaitingForActivation;
    const int DeepestInlining = 1000;

    [InternalState] internal volatile TaskStatus state;
    // The final state, or 0 until then. Unlike `state` it changes once, so reading it gives `explore` fewer schedules.
    [InternalState] internal volatile TaskStatus outcome;
    [InternalState, SelfWhenDone] volatile WorkItem continuations; // The task itself here means that the stack is closed.
    [InternalState] internal TaskCreationOptions options;
    [InternalState] internal TaskFailure Failure; // Set before the outcome, if it did not run to completion.

    // What is to complete it, for the debugger and for reports of deadlocks.
    [InternalState, DependsOn] internal object Source;

    // What few tasks need is in an object of its own. That keeps a task small enough for the fast path of allocation.
    sealed class Extras
    {
        [InternalState] internal object AsyncState;
        [InternalState] internal CancellationTokenSource Cancellation;
        [InternalState] internal CancellationCallback OnCancel;
        [InternalState] internal AttachedChildren Children; // Null unless a task was made with AttachedToParent while it ran.
        [InternalState] internal Task Parent; // If it is such a child, until that task has waited for it and seen it fail.
    }

    // Only the thread that creates, runs or completes the task makes these, so no two threads race to.
    [InternalState] Extras extras;
    Extras EnsureExtras() => extras ??= new Extras();

    // The source of its cancellation token, or null.
    internal CancellationTokenSource Cancellation { get => extras?.Cancellation; set => EnsureExtras().Cancellation = value; }
    public object AsyncState { get => extras?.AsyncState; internal set => EnsureExtras().AsyncState = value; }

    internal Task(TaskStatus state)
    {
        this.state = state;
        if (state < TaskStatus.RanToCompletion) return;
        outcome = state;
        continuations = this;
    }

    public TaskStatus Status => IsCompleted ? outcome : state is var seen && seen < 0 ? Flip(seen) : seen;
    public bool IsCompleted => outcome != 0;
    public bool IsCompletedSuccessfully => outcome == TaskStatus.RanToCompletion;
    public bool IsCanceled => outcome == TaskStatus.Canceled;
    public bool IsFaulted => outcome == TaskStatus.Faulted;
    public AggregateException Exception => IsFaulted ? new AggregateException(Failure.Observe()) : null;
    public TaskCreationOptions CreationOptions => options;

    public void Dispose()
    {
        if (!IsCompleted) throw new InvalidOperationException("A task may be disposed of only once it has completed.");
    }

    // Completing

    // Wins the right to complete a task that has no delegate.
    internal bool Claim() =>
        Interlocked.CompareExchange(ref state, Completing, TaskStatus.WaitingForActivation) == TaskStatus.WaitingForActivation;

    // These three may be called only by the one thread that has won the right to complete the task.

    internal void Succeed() => Finish(TaskStatus.RanToCompletion);

    internal void Fault(Exception[] exceptions)
    {
        Failure = TaskFailure.Of(exceptions);
        Finish(TaskStatus.Faulted);
    }

    // `thrown` is what the task's own code threw, if anything. An `await` throws it again.
    internal void Cancel(CancellationTokenSource source, OperationCanceledException thrown = null)
    {
        Cancellation = source;
        Failure = new TaskFailure { Cancellation = thrown };
        Finish(TaskStatus.Canceled);
    }

    // Gives this task the outcome of one that did not succeed.
    internal void FailLike(Task other)
    {
        if (other.IsFaulted) Fault(other.Failure.Observe());
        else Cancel(other.Cancellation, other.Failure.Cancellation);
    }

    [OneStep] internal void Finish(TaskStatus final)
    {
        Source = null;
        outcome = final;
        WorkItem newest = Interlocked.Exchange(ref continuations, this);
        state = final;
        if (newest == null) return;
        if (newest.Next == null && (options & TaskCreationOptions.RunContinuationsAsynchronously) != 0) newest.Follow(this, false);
        else RunContinuations(newest);
    }

    // As in .NET, continuations may run right here, inside SetResult, and under any lock that its caller holds.
    void RunContinuations(WorkItem newest)
    {
        ThreadContext thread = ThreadContext.Current;
        bool mayRunInline = ++thread.InlineDepth < DeepestInlining && (options & TaskCreationOptions.RunContinuationsAsynchronously) == 0;
        if (newest.Next == null) newest.Follow(this, mayRunInline);
        else RunSeveral(newest, mayRunInline);
        thread.InlineDepth--;
    }

    // Runs the continuations oldest first, in two passes: those that only wake a thread or queue a job, and then those that
    // run inline, on this thread. Of the async methods that await the task, only the first may run inline.
    void RunSeveral(WorkItem newest, bool mayRunInline)
    {
        WorkItem oldest = null;
        while (newest != null)
        {
            WorkItem older = newest.Next;
            newest.Next = oldest;
            oldest = newest;
            newest = older;
        }

        bool hasSeenAwait = false;
        WorkItem firstInline = null, lastInline = null;
        while (oldest != null)
        {
            WorkItem item = oldest;
            oldest = item.Next;
            item.Next = null;
            bool isAwait = item.IsAwait;
            if (isAwait ? hasSeenAwait : !item.WantsInline) item.Follow(this, false);
            else if (lastInline == null) firstInline = lastInline = item;
            else lastInline = lastInline.Next = item;
            hasSeenAwait |= isAwait;
        }
        while (firstInline != null)
        {
            WorkItem item = firstInline;
            firstInline = item.Next;
            item.Next = null;
            item.Follow(this, mayRunInline);
        }
    }

    // Returns false, and adds nothing, if the task has completed.
    [OneStep] internal bool TryAddContinuation(WorkItem item)
    {
        if (outcome != 0) return false; // The stack may not have been closed yet.
        WorkItem newest = null; // Usually the stack is empty, and then this takes one atomic step.
        while (true)
        {
            item.Next = newest;
            WorkItem seen = Interlocked.CompareExchange(ref continuations, item, newest);
            if (seen == newest) return true;
            if (seen == this) return false;
            newest = seen;
        }
    }

    // For the library's own bookkeeping, which runs none of the program's code itself.
    internal void WhenCompleted(Action<Task> action)
    {
        if (!TryAddContinuation(new Bookkeeping { Action = action })) action(this);
    }

    sealed class Bookkeeping : WorkItem
    {
        [InternalState] internal Action<Task> Action;

        internal override bool WantsInline => true;

        // A long chain of tasks that complete each other goes on through the pool, and not down the stack.
        internal override void Follow(Task completed, bool mayRunInline)
        {
            if (mayRunInline) Action(completed);
            else ThreadPool.Queue(Action, completed, null);
        }
    }

    // Tasks that are complete from the start

    static class Shared
    {
        internal static readonly Task Completed = new Task(TaskStatus.RanToCompletion);
    }

    public static Task CompletedTask => Shared.Completed;
    public static Task<TResult> FromResult<TResult>(TResult result) => new Task<TResult>(TaskStatus.RanToCompletion, result);
    public static Task FromException(Exception exception) => Faulted(new Task(Completing), exception);
    public static Task<TResult> FromException<TResult>(Exception exception) => Faulted(new Task<TResult>(Completing), exception);
    public static Task FromCanceled(CancellationToken cancellationToken) => Cancelled(new Task(Completing), cancellationToken);

    public static Task<TResult> FromCanceled<TResult>(CancellationToken cancellationToken) =>
        Cancelled(new Task<TResult>(Completing), cancellationToken);

    static T Faulted<T>(T task, Exception exception) where T : Task
    {
        task.Fault([exception ?? throw new ArgumentNullException("exception")]);
        return task;
    }

    static T Cancelled<T>(T task, CancellationToken token) where T : Task
    {
        if (!token.IsCancellationRequested) throw new ArgumentOutOfRangeException("cancellationToken");
        task.Cancel(token.Source);
        return task;
    }
}

public partial class Task<TResult> : Task
{
    [InternalState] internal TResult Value; // Set before the outcome.

    internal Task(TaskStatus state) : base(state) { }
    internal Task(TaskStatus state, TResult result) : base(state) => Value = result;

    internal void Succeed(TResult result)
    {
        Value = result;
        Finish(TaskStatus.RanToCompletion);
    }
}

// TaskContinuing.cs: ContinueWith, which makes a task that starts when another, its antecedent, completes.
//
// The new task runs whatever the outcome was, unless its options say otherwise. Then it is cancelled instead.
namespace System.Threading.Tasks;

public partial class Task
{
    const int CreationBits = 0x5F; // The continuation options that are also creation options.

    sealed class Continuation : WorkItem
    {
        [InternalState] internal Task Task;
        [InternalState] internal TaskContinuationOptions Options;

        internal override bool WantsInline => (Options & TaskContinuationOptions.ExecuteSynchronously) != 0;

        internal override void Follow(Task antecedent, bool mayRunInline)
        {
            TaskContinuationOptions veto = antecedent.IsFaulted ? TaskContinuationOptions.NotOnFaulted
                : antecedent.IsCanceled ? TaskContinuationOptions.NotOnCanceled
                : TaskContinuationOptions.NotOnRanToCompletion;
            bool isWanted = (Options & veto) == 0;
            if (!isWanted && ThreadContext.Current.InlineDepth > DeepestInlining) ThreadPool.Queue(_ => Follow(antecedent, false), 0, null);
            else if (!isWanted) Task.CancelIfNotRunning();
            else if (!Task.Advance(TaskStatus.WaitingForActivation, TaskStatus.WaitingToRun)) return; // Its token has cancelled it.
            else if (mayRunInline && WantsInline) Task.Execute(ThreadContext.Current);
            else Task.Queue();
        }
    }

    // `given` is the program's delegate, and `call` passes it the antecedent.
    internal T Continue<T>(T task, Delegate given, Delegate call, object state, CancellationToken token, TaskContinuationOptions options)
        where T : Task
    {
        if (given == null) throw new ArgumentNullException("continuationAction");
        const TaskContinuationOptions Never = TaskContinuationOptions.OnlyOnFaulted | TaskContinuationOptions.NotOnFaulted;
        const TaskContinuationOptions LongAndInline = TaskContinuationOptions.LongRunning | TaskContinuationOptions.ExecuteSynchronously;
        if ((options & Never) == Never || (options & LongAndInline) == LongAndInline) throw new ArgumentOutOfRangeException("continuationOptions");
        task.Source = this;
        bool isLazy = (options & TaskContinuationOptions.LazyCancellation) != 0; // Then its token counts only once it is to run.
        task.Prepare(call, state, isLazy ? null : token.Source, (TaskCreationOptions)((int)options & CreationBits));
        if (isLazy) task.Cancellation = token.Source;
        var continuation = new Continuation { Task = task, Options = options };
        if (!TryAddContinuation(continuation)) continuation.Follow(this, true);
        return task;
    }

    public Task ContinueWith(Action<Task> continuationAction, CancellationToken cancellationToken = default,
        TaskContinuationOptions continuationOptions = 0, TaskScheduler scheduler = null) =>
        Continue(new Task(TaskStatus.WaitingForActivation), continuationAction, (Action)(() => continuationAction(this)), null,
            cancellationToken, continuationOptions);

    public Task ContinueWith(Action<Task> continuationAction, TaskContinuationOptions continuationOptions) =>
        ContinueWith(continuationAction, CancellationToken.None, continuationOptions);

    public Task ContinueWith(Action<Task> continuationAction, TaskScheduler scheduler) => ContinueWith(continuationAction);

    public Task ContinueWith(Action<Task, object> continuationAction, object state, CancellationToken cancellationToken = default,
        TaskContinuationOptions continuationOptions = 0, TaskScheduler scheduler = null) =>
        Continue(new Task(TaskStatus.WaitingForActivation), continuationAction, (Action)(() => continuationAction(this, state)), state,
            cancellationToken, continuationOptions);

    public Task ContinueWith(Action<Task, object> continuationAction, object state, TaskContinuationOptions continuationOptions) =>
        ContinueWith(continuationAction, state, CancellationToken.None, continuationOptions);

    public Task<TNew> ContinueWith<TNew>(Func<Task, TNew> continuationFunction, CancellationToken cancellationToken = default,
        TaskContinuationOptions continuationOptions = 0, TaskScheduler scheduler = null) =>
        Continue(new Task<TNew>(TaskStatus.WaitingForActivation), continuationFunction, (Func<TNew>)(() => continuationFunction(this)), null,
            cancellationToken, continuationOptions);

    public Task<TNew> ContinueWith<TNew>(Func<Task, TNew> continuationFunction, TaskContinuationOptions continuationOptions) =>
        ContinueWith(continuationFunction, CancellationToken.None, continuationOptions);

    public Task<TNew> ContinueWith<TNew>(Func<Task, TNew> continuationFunction, TaskScheduler scheduler) => ContinueWith(continuationFunction);

    public Task<TNew> ContinueWith<TNew>(Func<Task, object, TNew> continuationFunction, object state, CancellationToken cancellationToken = default,
        TaskContinuationOptions continuationOptions = 0, TaskScheduler scheduler = null) =>
        Continue(new Task<TNew>(TaskStatus.WaitingForActivation), continuationFunction, (Func<TNew>)(() => continuationFunction(this, state)), state,
            cancellationToken, continuationOptions);

    public Task<TNew> ContinueWith<TNew>(Func<Task, object, TNew> continuationFunction, object state, TaskContinuationOptions continuationOptions) =>
        ContinueWith(continuationFunction, state, CancellationToken.None, continuationOptions);
}

public partial class Task<TResult>
{
    public Task ContinueWith(Action<Task<TResult>> continuationAction, CancellationToken cancellationToken = default,
        TaskContinuationOptions continuationOptions = 0, TaskScheduler scheduler = null) =>
        Continue(new Task(TaskStatus.WaitingForActivation), continuationAction, (Action)(() => continuationAction(this)), null,
            cancellationToken, continuationOptions);

    public Task ContinueWith(Action<Task<TResult>> continuationAction, TaskContinuationOptions continuationOptions) =>
        ContinueWith(continuationAction, CancellationToken.None, continuationOptions);

    public Task ContinueWith(Action<Task<TResult>> continuationAction, TaskScheduler scheduler) => ContinueWith(continuationAction);

    public Task ContinueWith(Action<Task<TResult>, object> continuationAction, object state, CancellationToken cancellationToken = default,
        TaskContinuationOptions continuationOptions = 0, TaskScheduler scheduler = null) =>
        Continue(new Task(TaskStatus.WaitingForActivation), continuationAction, (Action)(() => continuationAction(this, state)), state,
            cancellationToken, continuationOptions);

    public Task ContinueWith(Action<Task<TResult>, object> continuationAction, object state, TaskContinuationOptions continuationOptions) =>
        ContinueWith(continuationAction, state, CancellationToken.None, continuationOptions);

    public Task<TNew> ContinueWith<TNew>(Func<Task<TResult>, TNew> continuationFunction, CancellationToken cancellationToken = default,
        TaskContinuationOptions continuationOptions = 0, TaskScheduler scheduler = null) =>
        Continue(new Task<TNew>(TaskStatus.WaitingForActivation), continuationFunction, (Func<TNew>)(() => continuationFunction(this)), null,
            cancellationToken, continuationOptions);

    public Task<TNew> ContinueWith<TNew>(Func<Task<TResult>, TNew> continuationFunction, TaskContinuationOptions continuationOptions) =>
        ContinueWith(continuationFunction, CancellationToken.None, continuationOptions);

    public Task<TNew> ContinueWith<TNew>(Func<Task<TResult>, TNew> continuationFunction, TaskScheduler scheduler) => ContinueWith(continuationFunction);

    public Task<TNew> ContinueWith<TNew>(Func<Task<TResult>, object, TNew> continuationFunction, object state, CancellationToken cancellationToken = default,
        TaskContinuationOptions continuationOptions = 0, TaskScheduler scheduler = null) =>
        Continue(new Task<TNew>(TaskStatus.WaitingForActivation), continuationFunction, (Func<TNew>)(() => continuationFunction(this, state)), state,
            cancellationToken, continuationOptions);

    public Task<TNew> ContinueWith<TNew>(Func<Task<TResult>, object, TNew> continuationFunction, object state, TaskContinuationOptions continuationOptions) =>
        ContinueWith(continuationFunction, state, CancellationToken.None, continuationOptions);
}

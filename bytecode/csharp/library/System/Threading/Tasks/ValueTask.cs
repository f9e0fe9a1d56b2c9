// ValueTask.cs: a result that is there already, or else a task.
namespace System.Threading.Tasks;

public readonly struct ValueTask
{
    readonly Task task; // Null in one that is complete.

    public ValueTask(Task task) => this.task = task ?? throw new ArgumentNullException("task");

    public static ValueTask CompletedTask => default;
    public static ValueTask<TResult> FromResult<TResult>(TResult result) => new ValueTask<TResult>(result);
    public static ValueTask FromException(Exception exception) => new ValueTask(Task.FromException(exception));
    public static ValueTask<TResult> FromException<TResult>(Exception exception) => new ValueTask<TResult>(Task.FromException<TResult>(exception));
    public static ValueTask FromCanceled(CancellationToken cancellationToken) => new ValueTask(Task.FromCanceled(cancellationToken));

    public static ValueTask<TResult> FromCanceled<TResult>(CancellationToken cancellationToken) =>
        new ValueTask<TResult>(Task.FromCanceled<TResult>(cancellationToken));

    public Task AsTask() => task ?? Task.CompletedTask;
    public bool IsCompleted => AsTask().IsCompleted;
    public bool IsCompletedSuccessfully => AsTask().IsCompletedSuccessfully;
    public bool IsFaulted => AsTask().IsFaulted;
    public bool IsCanceled => AsTask().IsCanceled;
    public TaskAwaiter GetAwaiter() => AsTask().GetAwaiter();
    public ConfiguredTaskAwaitable ConfigureAwait(bool continueOnCapturedContext) => AsTask().ConfigureAwait(continueOnCapturedContext);
}

public readonly struct ValueTask<TResult>
{
    readonly Task<TResult> task; // Null in the default value.

    public ValueTask(TResult result) => task = Task.FromResult(result);
    public ValueTask(Task<TResult> task) => this.task = task ?? throw new ArgumentNullException("task");

    public Task<TResult> AsTask() => task ?? Task.FromResult(default(TResult));
    public TResult Result => AsTask().GetResult();
    public bool IsCompleted => AsTask().IsCompleted;
    public bool IsCompletedSuccessfully => AsTask().IsCompletedSuccessfully;
    public bool IsFaulted => AsTask().IsFaulted;
    public bool IsCanceled => AsTask().IsCanceled;
    public TaskAwaiter<TResult> GetAwaiter() => AsTask().GetAwaiter();
    public ConfiguredTaskAwaitable<TResult> ConfigureAwait(bool continueOnCapturedContext) => AsTask().ConfigureAwait(continueOnCapturedContext);
    public override string ToString() => IsCompletedSuccessfully ? "" + Result : "";
}

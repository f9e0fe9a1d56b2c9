// TaskFactory.cs: Task.Factory.StartNew, which is Task.Run with options.
//
// Unlike Run, StartNew does not look inside a task that the function returns. With an async lambda it gives a
// Task<Task>, which completes at the lambda's first `await`.
namespace System.Threading.Tasks;

public class TaskFactory
{
    internal static readonly TaskFactory Default = new TaskFactory();

    public TaskFactory() { }
    public TaskFactory(CancellationToken cancellationToken) => CancellationToken = cancellationToken;
    public TaskFactory(TaskScheduler scheduler) { }
    public TaskFactory(TaskCreationOptions creationOptions, TaskContinuationOptions continuationOptions)
        : this(default, creationOptions, continuationOptions, null) { }

    public TaskFactory(CancellationToken cancellationToken, TaskCreationOptions creationOptions, TaskContinuationOptions continuationOptions,
        TaskScheduler scheduler) => (CancellationToken, CreationOptions, ContinuationOptions) = (cancellationToken, creationOptions, continuationOptions);

    public CancellationToken CancellationToken { get; }
    public TaskCreationOptions CreationOptions { get; }
    public TaskContinuationOptions ContinuationOptions { get; }

    public Task StartNew(Action action) =>
        Task.Launch(new Task(TaskStatus.WaitingToRun), action, null, CancellationToken.Source, CreationOptions);

    public Task StartNew(Action action, TaskCreationOptions creationOptions) =>
        Task.Launch(new Task(TaskStatus.WaitingToRun), action, null, CancellationToken.Source, creationOptions);

    public Task StartNew(Action action, CancellationToken cancellationToken,
        TaskCreationOptions? creationOptions = null, TaskScheduler scheduler = null) =>
        Task.Launch(new Task(TaskStatus.WaitingToRun), action, null, cancellationToken.Source, creationOptions ?? CreationOptions);

    public Task StartNew(Action<object> action, object state) =>
        Task.Launch(new Task(TaskStatus.WaitingToRun), action, state, CancellationToken.Source, CreationOptions);

    public Task StartNew(Action<object> action, object state, TaskCreationOptions creationOptions) =>
        Task.Launch(new Task(TaskStatus.WaitingToRun), action, state, CancellationToken.Source, creationOptions);

    public Task StartNew(Action<object> action, object state, CancellationToken cancellationToken,
        TaskCreationOptions? creationOptions = null, TaskScheduler scheduler = null) =>
        Task.Launch(new Task(TaskStatus.WaitingToRun), action, state, cancellationToken.Source, creationOptions ?? CreationOptions);

    public Task<TResult> StartNew<TResult>(Func<TResult> function) =>
        Task.Launch(new Task<TResult>(TaskStatus.WaitingToRun), function, null, CancellationToken.Source, CreationOptions);

    public Task<TResult> StartNew<TResult>(Func<TResult> function, TaskCreationOptions creationOptions) =>
        Task.Launch(new Task<TResult>(TaskStatus.WaitingToRun), function, null, CancellationToken.Source, creationOptions);

    public Task<TResult> StartNew<TResult>(Func<TResult> function, CancellationToken cancellationToken,
        TaskCreationOptions? creationOptions = null, TaskScheduler scheduler = null) =>
        Task.Launch(new Task<TResult>(TaskStatus.WaitingToRun), function, null, cancellationToken.Source, creationOptions ?? CreationOptions);

    public Task<TResult> StartNew<TResult>(Func<object, TResult> function, object state) =>
        Task.Launch(new Task<TResult>(TaskStatus.WaitingToRun), function, state, CancellationToken.Source, CreationOptions);

    public Task<TResult> StartNew<TResult>(Func<object, TResult> function, object state, TaskCreationOptions creationOptions) =>
        Task.Launch(new Task<TResult>(TaskStatus.WaitingToRun), function, state, CancellationToken.Source, creationOptions);

    public Task<TResult> StartNew<TResult>(Func<object, TResult> function, object state, CancellationToken cancellationToken,
        TaskCreationOptions? creationOptions = null, TaskScheduler scheduler = null) =>
        Task.Launch(new Task<TResult>(TaskStatus.WaitingToRun), function, state, cancellationToken.Source, creationOptions ?? CreationOptions);

    // T is the type of the tasks. One generic method here stands for .NET's two overloads, for Task and for Task<T>.

    public Task ContinueWhenAll<T>(T[] tasks, Action<T[]> continuationAction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) where T : Task =>
        AllCompleted(tasks).ContinueWith(_ => continuationAction(tasks), cancellationToken, ForSeveral(continuationOptions));

    public Task ContinueWhenAll<T>(T[] tasks, Action<T[]> continuationAction, TaskContinuationOptions continuationOptions)
        where T : Task => ContinueWhenAll<T>(tasks, continuationAction, CancellationToken, continuationOptions, null);

    public Task ContinueWhenAll<T>(T[] tasks, Action<T[]> continuationAction, CancellationToken cancellationToken = default)
        where T : Task => ContinueWhenAll<T>(tasks, continuationAction, OrOwn(cancellationToken), ContinuationOptions, null);

    public Task<TResult> ContinueWhenAll<T, TResult>(T[] tasks, Func<T[], TResult> continuationFunction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) where T : Task =>
        AllCompleted(tasks).ContinueWith(_ => continuationFunction(tasks), cancellationToken, ForSeveral(continuationOptions));

    public Task<TResult> ContinueWhenAll<T, TResult>(T[] tasks, Func<T[], TResult> continuationFunction, TaskContinuationOptions continuationOptions)
        where T : Task => ContinueWhenAll<T, TResult>(tasks, continuationFunction, CancellationToken, continuationOptions, null);

    public Task<TResult> ContinueWhenAll<T, TResult>(T[] tasks, Func<T[], TResult> continuationFunction, CancellationToken cancellationToken = default)
        where T : Task => ContinueWhenAll<T, TResult>(tasks, continuationFunction, OrOwn(cancellationToken), ContinuationOptions, null);

    public Task ContinueWhenAny<T>(T[] tasks, Action<T> continuationAction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) where T : Task =>
        Task.FirstOf(Task.Checked(tasks)).ContinueWith(first => continuationAction(first.Result), cancellationToken, ForSeveral(continuationOptions));

    public Task ContinueWhenAny<T>(T[] tasks, Action<T> continuationAction, TaskContinuationOptions continuationOptions)
        where T : Task => ContinueWhenAny<T>(tasks, continuationAction, CancellationToken, continuationOptions, null);

    public Task ContinueWhenAny<T>(T[] tasks, Action<T> continuationAction, CancellationToken cancellationToken = default)
        where T : Task => ContinueWhenAny<T>(tasks, continuationAction, OrOwn(cancellationToken), ContinuationOptions, null);

    public Task<TResult> ContinueWhenAny<T, TResult>(T[] tasks, Func<T, TResult> continuationFunction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) where T : Task =>
        Task.FirstOf(Task.Checked(tasks)).ContinueWith(first => continuationFunction(first.Result), cancellationToken, ForSeveral(continuationOptions));

    public Task<TResult> ContinueWhenAny<T, TResult>(T[] tasks, Func<T, TResult> continuationFunction, TaskContinuationOptions continuationOptions)
        where T : Task => ContinueWhenAny<T, TResult>(tasks, continuationFunction, CancellationToken, continuationOptions, null);

    public Task<TResult> ContinueWhenAny<T, TResult>(T[] tasks, Func<T, TResult> continuationFunction, CancellationToken cancellationToken = default)
        where T : Task => ContinueWhenAny<T, TResult>(tasks, continuationFunction, OrOwn(cancellationToken), ContinuationOptions, null);

    CancellationToken OrOwn(CancellationToken given) => given.CanBeCanceled ? given : CancellationToken;

    // Several tasks have no one outcome, so a continuation of them cannot depend on it.
    static TaskContinuationOptions ForSeveral(TaskContinuationOptions options) =>
        (options & (TaskContinuationOptions.OnlyOnFaulted | TaskContinuationOptions.NotOnFaulted)) == 0
            ? options
            : throw new ArgumentOutOfRangeException("continuationOptions");

    static Task AllCompleted(Task[] tasks)
    {
        if (tasks?.Length == 0) throw new ArgumentException("The tasks argument contains no tasks.", "tasks");
        var all = new Task(TaskStatus.WaitingForActivation);
        Task.WhenAllCompleted(all, Task.Checked(tasks), all.Succeed);
        return all;
    }
}

public class TaskFactory<TResult>
{
    readonly TaskFactory plain;

    public TaskFactory() => plain = TaskFactory.Default;
    public TaskFactory(CancellationToken cancellationToken) => plain = new TaskFactory(cancellationToken);

    public TaskFactory(TaskCreationOptions creationOptions, TaskContinuationOptions continuationOptions) =>
        plain = new TaskFactory(creationOptions, continuationOptions);

    public TaskFactory(CancellationToken cancellationToken, TaskCreationOptions creationOptions, TaskContinuationOptions continuationOptions,
        TaskScheduler scheduler) => plain = new TaskFactory(cancellationToken, creationOptions, continuationOptions, scheduler);

    public Task<TResult> StartNew(Func<TResult> function) => plain.StartNew(function);
    public Task<TResult> StartNew(Func<TResult> function, TaskCreationOptions creationOptions) => plain.StartNew(function, creationOptions);

    public Task<TResult> StartNew(Func<TResult> function, CancellationToken cancellationToken,
        TaskCreationOptions? creationOptions = null, TaskScheduler scheduler = null) =>
        plain.StartNew(function, cancellationToken, creationOptions);

    public Task<TResult> StartNew(Func<object, TResult> function, object state) => plain.StartNew(function, state);

    public Task<TResult> StartNew(Func<object, TResult> function, object state, TaskCreationOptions creationOptions) =>
        plain.StartNew(function, state, creationOptions);

    public Task<TResult> StartNew(Func<object, TResult> function, object state, CancellationToken cancellationToken,
        TaskCreationOptions? creationOptions = null, TaskScheduler scheduler = null) =>
        plain.StartNew(function, state, cancellationToken, creationOptions);

    public Task<TResult> ContinueWhenAll<T>(T[] tasks, Func<T[], TResult> continuationFunction) where T : Task =>
        plain.ContinueWhenAll<T, TResult>(tasks, continuationFunction);

    public Task<TResult> ContinueWhenAny<T>(T[] tasks, Func<T, TResult> continuationFunction) where T : Task =>
        plain.ContinueWhenAny<T, TResult>(tasks, continuationFunction);
}

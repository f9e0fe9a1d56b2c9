// TaskRunning.cs: tasks that have a delegate, and running them on the pool.
//
//     Created --Start--> WaitingToRun --> Running --> RanToCompletion, Faulted or Canceled
//
// A task that is waiting to run can be taken by a worker, by a thread that waits for it, or by its token. Each tries a
// compare-and-swap on the state, so only one gets it.
namespace System.Threading.Tasks;

public partial class Task
{
    [InternalState] static int lastId;

    [InternalState] internal Delegate body;
    [InternalState] ExecutionContext flow;
    [InternalState] internal ThreadContext queuedBy; // If a worker queued it. That worker may run it while it waits for it.
    [InternalState, Holder] int runner; // The id of the thread that is running it.
    [InternalState] int id;

    public Task(Action action, CancellationToken cancellationToken = default, TaskCreationOptions creationOptions = 0)
        : this(TaskStatus.Created) => Prepare(action, null, cancellationToken.Source, creationOptions);

    public Task(Action<object> action, object state, CancellationToken cancellationToken = default, TaskCreationOptions creationOptions = 0)
        : this(TaskStatus.Created) => Prepare(action, state, cancellationToken.Source, creationOptions);

    public Task(Action action, TaskCreationOptions creationOptions) : this(action, default, creationOptions) { }
    public Task(Action<object> action, object state, TaskCreationOptions creationOptions) : this(action, state, default, creationOptions) { }

    internal void Prepare(Delegate action, object state, CancellationTokenSource cancellation, TaskCreationOptions creationOptions)
    {
        body = action ?? throw new ArgumentNullException("action");
        if (state != null) AsyncState = state;
        options = creationOptions;
        ThreadContext thread = ThreadContext.Current;
        flow = thread.Flow;
        if ((creationOptions & TaskCreationOptions.AttachedToParent) != 0) thread.CurrentTask?.Attach(this);
        if (cancellation == null) return;
        Cancellation = cancellation;
        if (this.state != TaskStatus.WaitingToRun || cancellation.IsCancellationRequested)
            extras.OnCancel = cancellation.Register(CancelIfNotRunning);
    }

    // As in .NET, a task gets its id when someone first asks.
    public int Id
    {
        get
        {
            if (Volatile.Read(ref id) == 0) Interlocked.CompareExchange(ref id, Interlocked.Increment(ref lastId), 0);
            return Volatile.Read(ref id);
        }
    }

    public static int? CurrentId => ThreadContext.Existing?.CurrentTask?.Id;

    // Starting

    internal bool Advance(TaskStatus from, TaskStatus to) => Interlocked.CompareExchange(ref state, to, from) == from;

    void CancelIfNotRunning()
    {
        TaskStatus seen = state;
        while (seen >= TaskStatus.Created && seen <= TaskStatus.WaitingToRun && !Advance(seen, Flip(seen))) seen = state;
        if (seen >= TaskStatus.Created && seen <= TaskStatus.WaitingToRun) Cancel(Cancellation);
    }

    void LeaveCreated()
    {
        if (!Advance(TaskStatus.Created, TaskStatus.WaitingToRun))
            throw new InvalidOperationException("Only a task that was made with 'new', and has not been started, can be started.");
    }

    public void Start(TaskScheduler scheduler = null)
    {
        LeaveCreated();
        Queue();
    }

    public void RunSynchronously(TaskScheduler scheduler = null)
    {
        LeaveCreated();
        Execute(ThreadContext.Current);
        Block(Timeout.Infinite, null);
    }

    internal void Queue()
    {
        if ((options & TaskCreationOptions.LongRunning) != 0)
        {
            Thread.StartForLibrary(() => Execute(ThreadContext.Current), ".NET Long Running Task", false);
            return;
        }
        ThreadContext thread = ThreadContext.Current;
        if (thread.IsInPool && (options & TaskCreationOptions.PreferFairness) == 0) queuedBy = thread;
        WorkerPool.Instance.Enqueue(this);
    }

    internal static T Launch<T>(T task, Delegate action, object state, CancellationTokenSource cancellation, TaskCreationOptions options)
        where T : Task
    {
        task.Prepare(action, state, cancellation, options);
        if (cancellation == null || !task.IsCompleted) task.Queue();
        return task;
    }

    const TaskCreationOptions ForRun = TaskCreationOptions.DenyChildAttach;

    // The commonest task comes from a Task.Run with no token. This prepares such a task in fewer steps than Launch takes.
    internal Task(Delegate action, ThreadContext creator)
    {
        if (action == null) throw new ArgumentNullException("action");
        state = TaskStatus.WaitingToRun;
        body = action;
        options = ForRun;
        flow = creator.Flow;
        if (creator.IsInPool) queuedBy = creator;
    }

    public static Task Run(Action action)
    {
        var task = new Task(action, ThreadContext.Current);
        WorkerPool.Instance.Enqueue(task);
        return task;
    }

    public static Task<TResult> Run<TResult>(Func<TResult> function)
    {
        var task = new Task<TResult>(function, ThreadContext.Current);
        WorkerPool.Instance.Enqueue(task);
        return task;
    }

    public static Task Run(Action action, CancellationToken cancellationToken) =>
        Launch(new Task(TaskStatus.WaitingToRun), action, null, cancellationToken.Source, ForRun);

    public static Task<TResult> Run<TResult>(Func<TResult> function, CancellationToken cancellationToken) =>
        Launch(new Task<TResult>(TaskStatus.WaitingToRun), function, null, cancellationToken.Source, ForRun);

    // If the function returns a task, as an async lambda does, the result completes only when that inner task does.
    // Unwrap adds its continuation before the outer task is queued, so it does not race with the worker that completes that.
    public static Task Run(Func<Task> function, CancellationToken cancellationToken)
    {
        var outer = new Task<Task>(TaskStatus.WaitingToRun);
        Task whole = TaskExtensions.Unwrap(outer, true);
        Launch(outer, function, null, cancellationToken.Source, ForRun);
        return whole;
    }

    public static Task Run(Func<Task> function) => Run(function, CancellationToken.None);
    public static Task<TResult> Run<TResult>(Func<Task<TResult>> function) => Run(function, CancellationToken.None);

    public static Task<TResult> Run<TResult>(Func<Task<TResult>> function, CancellationToken cancellationToken)
    {
        var outer = new Task<Task<TResult>>(TaskStatus.WaitingToRun);
        Task<TResult> whole = TaskExtensions.Unwrap(outer, true);
        Launch(outer, function, null, cancellationToken.Source, ForRun);
        return whole;
    }

    public static TaskFactory Factory => TaskFactory.Default;

    // Running

    internal virtual void Invoke()
    {
        var action = body as Action;
        if (action != null) action();
        else ((Action<object>)body)(AsyncState);
    }

    [RunsWork] internal override void Execute(ThreadContext thread)
    {
        if (Interlocked.CompareExchange(ref state, TaskStatus.Running, TaskStatus.WaitingToRun) != TaskStatus.WaitingToRun) return;
        if (extras != null)
        {
            extras.OnCancel?.Remove();
            if (Cancellation != null && Cancellation.IsCancellationRequested)
            {
                Cancel(Cancellation);
                return;
            }
        }

        Task outerTask = thread.CurrentTask;
        ExecutionContext outerFlow = thread.Flow;
        thread.CurrentTask = this;
        thread.Flow = flow;
        runner = thread.Id;
        Exception thrown = null;
        try { Invoke(); }
        catch (Exception e) { thrown = e; }
        runner = 0;
        thread.CurrentTask = outerTask;
        thread.Flow = outerFlow;
        body = null;

        if (extras != null && extras.Children != null) extras.Children.EndAfterAll(this, thrown);
        else if (thrown != null) End(thrown);
        else Finish(TaskStatus.RanToCompletion);
    }

    // To throw OperationCanceledException counts as a cancellation only if it is for the task's own token.
    bool IsOwnCancellation(Exception thrown) =>
        thrown is OperationCanceledException stop && Cancellation != null &&
        stop.CancellationToken.Source == Cancellation && Cancellation.IsCancellationRequested;

    void End(Exception thrown)
    {
        if (thrown == null) Succeed();
        else if (IsOwnCancellation(thrown)) Cancel(Cancellation, (OperationCanceledException)thrown);
        else Fault([thrown]);
    }

    // Attached children

    internal void Attach(Task child)
    {
        if ((options & TaskCreationOptions.DenyChildAttach) != 0) return;
        (EnsureExtras().Children ??= new AttachedChildren()).Tasks.Add(child);
        child.EnsureExtras().Parent = this;
    }

    // This is a class of its own so that its code is compiled only for a program that can attach a child.
    sealed class AttachedChildren
    {
        [InternalState] internal readonly List<Task> Tasks = new List<Task>();

        // A child's exception is passed on to the parent, unless the parent itself has seen it.
        internal void EndAfterAll(Task parent, Exception thrown)
        {
            parent.state = TaskStatus.WaitingForChildrenToComplete;
            WhenAllCompleted(parent, Tasks.ToArray(), () =>
            {
                var failures = new List<Exception>();
                foreach (Task child in Tasks)
                    if (child.IsFaulted && child.extras.Parent != null) failures.Add(child.Exception);
                if (failures.Count > 0 && thrown != null && !parent.IsOwnCancellation(thrown)) failures.Insert(0, thrown);
                if (failures.Count > 0) parent.Fault(failures.ToArray());
                else parent.End(thrown);
            });
        }
    }
}

public partial class Task<TResult>
{
    public Task(Func<TResult> function, CancellationToken cancellationToken = default, TaskCreationOptions creationOptions = 0)
        : base(TaskStatus.Created) => Prepare(function, null, cancellationToken.Source, creationOptions);

    public Task(Func<object, TResult> function, object state, CancellationToken cancellationToken = default, TaskCreationOptions creationOptions = 0)
        : base(TaskStatus.Created) => Prepare(function, state, cancellationToken.Source, creationOptions);

    public Task(Func<TResult> function, TaskCreationOptions creationOptions) : this(function, default, creationOptions) { }

    public Task(Func<object, TResult> function, object state, TaskCreationOptions creationOptions)
        : this(function, state, default, creationOptions) { }

    internal Task(Delegate function, ThreadContext creator) : base(function, creator) { }

    public static new TaskFactory<TResult> Factory => new TaskFactory<TResult>();

    internal override void Invoke() => Value = body is Func<TResult> function ? function() : ((Func<object, TResult>)body)(AsyncState);
}

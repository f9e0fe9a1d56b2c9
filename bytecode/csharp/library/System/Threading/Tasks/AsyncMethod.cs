// AsyncMethod.cs: running an async method, a step at a time.
//
// The compiler makes a subclass of one of these for each async function; see bytecode/csharp/check/async.c. Each call of
// its Resume runs the body up to an `await` that must wait. The object then becomes a continuation of the awaited task.
// It holds no thread while it waits, and the next step may run on any thread.
namespace System.Threading.Tasks;

[Described("async method")]
internal abstract class AsyncMethod : WorkItem
{
    [InternalState] int state; // The number of the `await` that it is suspended at; 0 before it starts.
    [InternalState, ResumeLine] int line; // The line of that `await`; 0 while the method runs.
    [InternalState, Holder] int runner; // The id of the thread that is running it.
    [InternalState, DependsOn] Task awaited; // Null for Task.Yield, and for an awaiter of the program's.
    [InternalState] Action subscribe; // For an awaiter of the program's: calls its OnCompleted.
    [InternalState] bool keepsContext; // The next step belongs in this SynchronizationContext; false after ConfigureAwait(false).
    [InternalState] bool isInline; // This step was called by some other work, and is not a job of the pool's by itself.
    [InternalState] internal SynchronizationContext context; // Where the next step must run, or null for anywhere.
    [InternalState] internal ExecutionContext flow; // The method's AsyncLocal values.

    // Returns true if the body has been suspended, and false if it has ended.
    internal abstract bool Resume(int at);
    internal abstract void End(Exception thrown);

    // The body calls one of these three just before it is suspended. They only record what it awaits. If they subscribed, another
    // thread could resume the method before it had saved its locals.

    internal void AwaitTask(Task task, int line)
    {
        this.line = line;
        awaited = task;
        keepsContext = true;
    }

    internal void AwaitYield(int line)
    {
        this.line = line;
        keepsContext = true;
    }

    internal void Await<TAwaiter>(TAwaiter awaiter, int line) where TAwaiter : INotifyCompletion
    {
        this.line = line;
        if (awaiter is ITaskAwaiter) ((ITaskAwaiter)awaiter).Describe(this);
        else subscribe = () => awaiter.OnCompleted(() => RunInline());
    }

    internal void WaitFor(Task task, bool keepsContext)
    {
        awaited = task;
        this.keepsContext = keepsContext;
    }

    // `await Task.Yield()` asks this first. A step that runs inline must always be suspended, so that its caller can go on.
    internal bool MustYield() => isInline || !WorkerPool.Instance.TryKeepWorker();

    // The first step runs on the caller's thread, with the caller's AsyncLocals.
    internal void Begin()
    {
        flow = ThreadContext.Current.Flow;
        RunInline();
    }

    void RunInline()
    {
        isInline = true;
        Execute(ThreadContext.Current);
    }

    // Runs one step. Whatever contexts the method sets stay its own, and the thread gets back those that it had.
    [RunsWork] internal override void Execute(ThreadContext thread)
    {
        ExecutionContext outerFlow = thread.Flow;
        SynchronizationContext outerContext = thread.Synchronization;
        Task outerTask = thread.CurrentTask;
        if (state != 0) thread.CurrentTask = null;
        thread.Flow = flow;
        awaited = null;
        line = 0;
        runner = thread.Id;

        bool isSuspended = false;
        Exception thrown = null;
        try { isSuspended = Resume(state); }
        catch (Exception e) { thrown = e; }

        runner = 0;
        isInline = false;
        flow = thread.Flow;
        context = null;
        if (thread.Synchronization != null && keepsContext) context = SynchronizationContext.OfThread(thread);
        thread.Flow = outerFlow;
        thread.Synchronization = outerContext;
        thread.CurrentTask = outerTask;
        if (!isSuspended) End(thrown);
        else if (subscribe != null) SubscribeToOwnAwaiter();
        else if (awaited == null || !awaited.TryAddContinuation(this)) Follow(null, false);
    }

    void SubscribeToOwnAwaiter()
    {
        Action own = subscribe;
        subscribe = null;
        own();
    }

    internal override bool IsAwait => true;

    // The next step runs on the thread that completed the task only if that thread has the context that the method wants.
    internal override void Follow(Task completed, bool mayRunInline)
    {
        if (mayRunInline && SynchronizationContext.OfThread(ThreadContext.Current) == context) RunInline();
        else if (context != null) context.Post(_ => RunInline(), null);
        else WorkerPool.Instance.Enqueue(this);
    }

    // Unlike a task's delegate, an async method is cancelled by any OperationCanceledException.
    internal static void Fail(Task task, Exception thrown)
    {
        if (thrown is OperationCanceledException stop) task.Cancel(stop.CancellationToken.Source, stop);
        else task.Fault([thrown]);
    }
}

internal abstract class AsyncTask : AsyncMethod
{
    [InternalState] Task task;

    internal Task Start()
    {
        task = new Task(TaskStatus.WaitingForActivation) { Source = this };
        Begin();
        return task;
    }

    internal ValueTask StartAsValue() => new ValueTask(Start());

    internal override void End(Exception thrown)
    {
        if (thrown == null) task.Succeed();
        else Fail(task, thrown);
    }
}

internal abstract class AsyncTask<T> : AsyncMethod
{
    [InternalState] Task<T> task;
    [InternalState] T result;

    internal Task<T> Start()
    {
        task = new Task<T>(TaskStatus.WaitingForActivation) { Source = this };
        Begin();
        return task;
    }

    internal ValueTask<T> StartAsValue() => new ValueTask<T>(Start());

    internal override void End(Exception thrown)
    {
        if (thrown == null) task.Succeed(result);
        else Fail(task, thrown);
    }
}

// An `async void` method has no task to keep its exception. So that is thrown again in the context where the method
// started, or else on the pool, where it ends the program.
internal abstract class AsyncVoid : AsyncMethod
{
    [InternalState] SynchronizationContext home;

    internal void Start()
    {
        home = SynchronizationContext.Current;
        home?.OperationStarted();
        Begin();
    }

    internal override void End(Exception thrown)
    {
        if (thrown != null && home != null) home.Post(e => Native.Rethrow((Exception)e), thrown);
        else if (thrown != null) ThreadPool.Queue(e => Native.Rethrow(e), thrown, null);
        home?.OperationCompleted();
    }
}

// An awaiter's OnCompleted: an action that follows a task by the same rules as the rest of an async method.
internal sealed class AwaiterCallback : AsyncMethod
{
    [InternalState] Action action;

    internal static void After(Task task, bool keepsContext, Action action)
    {
        var callback = new AwaiterCallback { action = action ?? throw new ArgumentNullException("continuation") };
        callback.WaitFor(task, keepsContext);
        callback.flow = ThreadContext.Current.Flow;
        callback.context = keepsContext ? SynchronizationContext.OfThread(ThreadContext.Current) : null;
        if (task == null || !task.TryAddContinuation(callback)) callback.Follow(null, false);
    }

    internal override bool Resume(int at)
    {
        action();
        return false;
    }

    internal override void End(Exception thrown)
    {
        if (thrown != null) ThreadPool.Queue(e => Native.Rethrow(e), thrown, null);
    }
}

// Awaiters.cs: what `await` works on.
//
// `await x` calls x.GetAwaiter(). If the awaiter's IsCompleted is false, the method is suspended, and OnCompleted is given
// the action that resumes it. Then GetResult gives the value, or throws. A program can write its own awaiter.
namespace System.Runtime.CompilerServices;

public interface INotifyCompletion
{
    void OnCompleted(Action continuation);
}

public interface ICriticalNotifyCompletion : INotifyCompletion
{
    void UnsafeOnCompleted(Action continuation);
}

// The library's own awaiters tell the method what it waits for. That needs no delegate, and a debugger can follow it.
internal interface ITaskAwaiter
{
    void Describe(AsyncMethod method);
}

public readonly struct TaskAwaiter : ICriticalNotifyCompletion, ITaskAwaiter
{
    readonly Task task;
    readonly bool keepsContext;

    internal TaskAwaiter(Task task, bool keepsContext)
    {
        this.task = task;
        this.keepsContext = keepsContext;
    }

    public bool IsCompleted => task.IsCompleted;
    public void GetResult() => task.GetResult();
    public void OnCompleted(Action continuation) => AwaiterCallback.After(task, keepsContext, continuation);
    public void UnsafeOnCompleted(Action continuation) => OnCompleted(continuation);
    void ITaskAwaiter.Describe(AsyncMethod method) => method.WaitFor(task, keepsContext);
}

public readonly struct ConfiguredTaskAwaitable
{
    readonly TaskAwaiter awaiter;

    internal ConfiguredTaskAwaitable(Task task, bool keepsContext) => awaiter = new TaskAwaiter(task, keepsContext);
    public TaskAwaiter GetAwaiter() => awaiter;
}

public readonly struct TaskAwaiter<TResult> : ICriticalNotifyCompletion, ITaskAwaiter
{
    readonly Task<TResult> task;
    readonly bool keepsContext;

    internal TaskAwaiter(Task<TResult> task, bool keepsContext)
    {
        this.task = task;
        this.keepsContext = keepsContext;
    }

    public bool IsCompleted => task.IsCompleted;
    public TResult GetResult() => task.GetResult();
    public void OnCompleted(Action continuation) => AwaiterCallback.After(task, keepsContext, continuation);
    public void UnsafeOnCompleted(Action continuation) => OnCompleted(continuation);
    void ITaskAwaiter.Describe(AsyncMethod method) => method.WaitFor(task, keepsContext);
}

public readonly struct ConfiguredTaskAwaitable<TResult>
{
    readonly TaskAwaiter<TResult> awaiter;

    internal ConfiguredTaskAwaitable(Task<TResult> task, bool keepsContext) => awaiter = new TaskAwaiter<TResult>(task, keepsContext);
    public TaskAwaiter<TResult> GetAwaiter() => awaiter;
}

// What Task.Yield gives. It is never complete, so its OnCompleted always queues the action. An `await` of it needs no
// awaiter; see AsyncMethod.MustYield.
public readonly struct YieldAwaitable : ICriticalNotifyCompletion, ITaskAwaiter
{
    public YieldAwaitable GetAwaiter() => default;
    public bool IsCompleted => false;
    public void GetResult() { }
    public void OnCompleted(Action continuation) => AwaiterCallback.After(null, true, continuation);
    public void UnsafeOnCompleted(Action continuation) => OnCompleted(continuation);
    void ITaskAwaiter.Describe(AsyncMethod method) => method.WaitFor(null, true);
}

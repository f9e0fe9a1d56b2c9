// SynchronizationContext.cs: where the code after an `await` runs.
//
// A console program has no context, so that code runs on whichever thread completes the task, or on the pool. A UI
// framework installs a subclass whose Post queues the code for the UI thread. If that thread blocks on the task
// meanwhile, the two wait for each other.
namespace System.Threading;

public delegate void SendOrPostCallback(object state);

public class SynchronizationContext
{
    public static SynchronizationContext Current => ThreadContext.Existing?.Synchronization;

    public static void SetSynchronizationContext(SynchronizationContext syncContext) =>
        ThreadContext.Current.Synchronization = syncContext;

    public virtual void Post(SendOrPostCallback d, object state) => ThreadPool.QueueUserWorkItem(s => d(s), state);
    public virtual void Send(SendOrPostCallback d, object state) => d(state);
    public virtual void OperationStarted() { }
    public virtual void OperationCompleted() { }
    public virtual SynchronizationContext CreateCopy() => new SynchronizationContext();

    // An object of this very class only posts to the pool, so `await` ignores it.
    bool IsPlain => GetType() == typeof(SynchronizationContext);

    internal static SynchronizationContext OfThread(ThreadContext thread) =>
        thread.Synchronization == null || thread.Synchronization.IsPlain ? null : thread.Synchronization;
}

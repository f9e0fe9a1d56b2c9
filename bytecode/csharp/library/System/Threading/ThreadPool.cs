// ThreadPool.cs: a few threads that take turns at many small jobs. WorkerPool.cs has the queue and the threads.
namespace System.Threading;

public delegate void WaitCallback(object state);

public static partial class ThreadPool
{
    sealed class Callback<T> : WorkItem
    {
        internal Action<T> Action;
        internal T State;
        internal ExecutionContext Flow;

        [RunsWork] internal override void Execute(ThreadContext thread)
        {
            thread.Flow = Flow;
            Action(State);
        }
    }

    // There is no I/O, so the limits on completion-port threads are only stored.
    static int minIo = 1, maxIo = 1000;

    public static int ThreadCount => WorkerPool.Instance.ThreadCount;
    public static long PendingWorkItemCount => WorkerPool.Instance.QueueLength;
    public static long CompletedWorkItemCount => WorkerPool.Instance.CompletedCount;

    // An exception that the callback lets out ends the program, as it does on any thread.
    public static bool QueueUserWorkItem(WaitCallback callBack, object state = null) =>
        Queue<object>((callBack ?? throw new ArgumentNullException("callBack")).Invoke, state, ExecutionContext.Present);

    public static bool QueueUserWorkItem<TState>(Action<TState> callBack, TState state, bool preferLocal) =>
        Queue(callBack ?? throw new ArgumentNullException("callBack"), state, ExecutionContext.Present);

    public static bool UnsafeQueueUserWorkItem(WaitCallback callBack, object state) =>
        Queue<object>((callBack ?? throw new ArgumentNullException("callBack")).Invoke, state, null);

    internal static bool Queue<T>(Action<T> action, T state, ExecutionContext flow)
    {
        WorkerPool.Instance.Enqueue(new Callback<T> { Action = action, State = state, Flow = flow });
        return true;
    }

    public static void GetMinThreads(out int workerThreads, out int completionPortThreads) =>
        (workerThreads, completionPortThreads) = (WorkerPool.Instance.Min, minIo);

    public static void GetMaxThreads(out int workerThreads, out int completionPortThreads) =>
        (workerThreads, completionPortThreads) = (WorkerPool.Instance.Max, maxIo);

    public static void GetAvailableThreads(out int workerThreads, out int completionPortThreads) =>
        (workerThreads, completionPortThreads) = (WorkerPool.Instance.Available, maxIo);

    public static bool SetMinThreads(int workerThreads, int completionPortThreads)
    {
        if (workerThreads < 0 || completionPortThreads < 0 || completionPortThreads > maxIo) return false;
        if (!WorkerPool.Instance.TrySetLimits(Math.Max(workerThreads, 1), null)) return false;
        minIo = Math.Max(completionPortThreads, 1);
        return true;
    }

    public static bool SetMaxThreads(int workerThreads, int completionPortThreads)
    {
        if (workerThreads <= 0 || completionPortThreads < minIo) return false;
        if (!WorkerPool.Instance.TrySetLimits(null, Math.Min(workerThreads, short.MaxValue))) return false;
        maxIo = completionPortThreads;
        return true;
    }
}

// ThreadContext.cs: what the library keeps for each thread. Only that thread touches it, so it needs no lock.
namespace System.Threading;

internal sealed class ThreadContext
{
    [InternalState] internal readonly int Id = Native.BookkeepingId();
    [InternalState] internal ThreadStatics Statics;
    [InternalState] internal ExecutionContext Flow; // The values of the AsyncLocals; null if none is set.
    [InternalState] internal SynchronizationContext Synchronization;
    [InternalState] internal Task CurrentTask;
    [InternalState] internal bool IsInPool;
    [InternalState] internal int InlineDepth; // How many continuations it is running, one inside another.

    // Null until the thread has needed one.
    internal static ThreadContext Existing => (ThreadContext)Native.ThreadStatics();
    internal static ThreadContext Current => (ThreadContext)Native.ThreadStatics() ?? Create();

    static ThreadContext Create()
    {
        var made = new ThreadContext();
        Native.SetThreadStatics(made);
        return made;
    }
}

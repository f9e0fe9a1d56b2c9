// Semaphore.cs: a wait handle that is a count of permits. Each wait takes one, and any thread may release one.
namespace System.Threading;

[Described("semaphore", "{count}{ of maxCount} free")]
public sealed class Semaphore : WaitHandle
{
    readonly int maxCount;
    int count;

    // A semaphore that starts with one permit is usually a lock, so a report of a deadlock names the thread that took it.
    [InternalState] readonly bool isLikeLock;
    [InternalState, Holder] int taker;

    public Semaphore(int initialCount, int maximumCount)
    {
        if (initialCount < 0) throw new ArgumentOutOfRangeException("initialCount");
        if (maximumCount < 1) throw new ArgumentOutOfRangeException("maximumCount");
        if (initialCount > maximumCount) throw new ArgumentException("The initial count is above the maximum.");
        count = initialCount;
        maxCount = maximumCount;
        isLikeLock = initialCount == 1;
    }

    internal override bool IsSignalledFor(int thread) => count > 0;

    internal override void Consume(int thread)
    {
        count--;
        if (isLikeLock) taker = thread;
    }

    internal override void Signal()
    {
        try { Release(); }
        catch (SemaphoreFullException e) { throw new InvalidOperationException(e.Message); }
    }

    // Returns the previous count.
    public int Release(int releaseCount = 1)
    {
        if (releaseCount < 1) throw new ArgumentOutOfRangeException("releaseCount");
        ThrowIfDisposed();
        EnterLock();
        try
        {
            int before = count;
            if (releaseCount > maxCount - before) throw new SemaphoreFullException("The semaphore's count would pass its maximum.");
            count += releaseCount;
            taker = 0;
            ServeWaiters();
            return before;
        }
        finally { ExitLock(); }
    }
}

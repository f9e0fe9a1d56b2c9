// SpinLock.cs: a lock that is one word and a compare-and-swap. A thread that finds it held never sleeps, but tries again.
//
// It is a struct, so a copy is a different lock. That is the trap of a `readonly` field: each call works on a new copy.
// The runtime cannot tell a spinning thread from a working one, so only `syncvm explore` finds a deadlock among spin locks.
namespace System.Threading;

public struct SpinLock
{
    [InternalState] readonly bool ignoresOwner;
    volatile int owner; // The id of the thread that holds it, or 0.

    public SpinLock(bool enableThreadOwnerTracking) => ignoresOwner = !enableThreadOwnerTracking;

    public bool IsHeld => owner != 0;
    public bool IsThreadOwnerTrackingEnabled => !ignoresOwner;

    public bool IsHeldByCurrentThread =>
        ignoresOwner ? throw new InvalidOperationException("This spin lock does not track its owner.") : owner == Environment.CurrentManagedThreadId;

    public void Enter(ref bool lockTaken) => TryEnter(Timeout.Infinite, ref lockTaken);
    public void TryEnter(ref bool lockTaken) => TryEnter(0, ref lockTaken);
    public void TryEnter(TimeSpan timeout, ref bool lockTaken) => TryEnter(Timeout.Of(timeout), ref lockTaken);

    public void TryEnter(int millisecondsTimeout, ref bool lockTaken)
    {
        if (lockTaken)
        {
            lockTaken = false;
            throw new ArgumentException("It must be false before the call.", "lockTaken");
        }
        long deadline = Timeout.Deadline(millisecondsTimeout);
        int me = Environment.CurrentManagedThreadId;
        while (true)
        {
            int seen = Interlocked.CompareExchange(ref owner, me, 0);
            if (seen == 0) break;
            if (seen == me && !ignoresOwner) throw new LockRecursionException("This thread already holds the spin lock.");
            if (Timeout.Left(deadline) == 0) return;
            Thread.Sleep(0); // The owner may be waiting for this very core.
        }
        lockTaken = true;
    }

    public void Exit(bool useMemoryBarrier = true)
    {
        if (!ignoresOwner && !IsHeldByCurrentThread) throw new SynchronizationLockException("This thread does not hold the spin lock.");
        owner = 0;
    }
}

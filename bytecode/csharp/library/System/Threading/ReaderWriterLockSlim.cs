// ReaderWriterLockSlim.cs: a lock that many readers can share, but that a writer holds alone.
//
// Writers are preferred: while one waits, no new reader gets in. Otherwise a stream of readers could starve it.
//
// A reader may not go on to write, since two that tried would wait for each other for ever. So there is a third mode,
// *upgradeable*, for a reader that may want to. It shares the lock with readers, but only one thread can be in it.
namespace System.Threading;

public enum LockRecursionPolicy { NoRecursion, SupportsRecursion }

[Described("reader-writer lock")]
public class ReaderWriterLockSlim : IDisposable
{
    enum Mode { Read, Upgradeable, Write, Upgrade } // Upgrade is Write, for the thread that is in upgradeable mode.

    // What one thread holds: how many times it has entered each mode.
    sealed class Holding
    {
        [InternalState, Holder] internal int Thread;
        [InternalState] internal int Reads, Upgradeables, Writes;
        [InternalState, DependsOn] internal Holding Next;
    }

    // `gate` guards every field. It is held only briefly, and not while the program reads or writes.
    [Gate] readonly object gate = new object();
    [InternalState, DependsOn] Holding holdings; // A list, with one for each thread that is in any mode.
    int readers; // How many threads are in read mode.
    bool hasUpgradeable, hasWriter;
    [InternalState] readonly int[] waiting = new int[4]; // How many threads wait for each Mode.
    [InternalState] volatile bool isDisposed;

    public ReaderWriterLockSlim(LockRecursionPolicy recursionPolicy = LockRecursionPolicy.NoRecursion) => RecursionPolicy = recursionPolicy;

    public LockRecursionPolicy RecursionPolicy { get; }

    public int CurrentReadCount { get { lock (gate) return readers; } }
    public int WaitingReadCount { get { lock (gate) return waiting[(int)Mode.Read]; } }
    public int WaitingUpgradeCount { get { lock (gate) return waiting[(int)Mode.Upgradeable]; } }
    public int WaitingWriteCount { get { lock (gate) return waiting[(int)Mode.Write]; } }
    public int RecursiveReadCount { get { lock (gate) return Mine().Reads; } }
    public int RecursiveUpgradeCount { get { lock (gate) return Mine().Upgradeables; } }
    public int RecursiveWriteCount { get { lock (gate) return Mine().Writes; } }
    public bool IsReadLockHeld => RecursiveReadCount > 0;
    public bool IsUpgradeableReadLockHeld => RecursiveUpgradeCount > 0;
    public bool IsWriteLockHeld => RecursiveWriteCount > 0;

    // If this thread holds nothing, the result is new, and is not in the list.
    Holding Mine()
    {
        int me = Environment.CurrentManagedThreadId;
        for (Holding holding = holdings; holding != null; holding = holding.Next)
            if (holding.Thread == me) return holding;
        return new Holding { Thread = me };
    }

    static bool IsEmpty(Holding holding) => holding.Reads == 0 && holding.Upgradeables == 0 && holding.Writes == 0;

    // Entering

    public void EnterReadLock() => TryEnter(Mode.Read, Timeout.Infinite);
    public void EnterUpgradeableReadLock() => TryEnter(Mode.Upgradeable, Timeout.Infinite);
    public void EnterWriteLock() => TryEnter(Mode.Write, Timeout.Infinite);
    public bool TryEnterReadLock(int millisecondsTimeout) => TryEnter(Mode.Read, millisecondsTimeout);
    public bool TryEnterUpgradeableReadLock(int millisecondsTimeout) => TryEnter(Mode.Upgradeable, millisecondsTimeout);
    public bool TryEnterWriteLock(int millisecondsTimeout) => TryEnter(Mode.Write, millisecondsTimeout);
    public bool TryEnterReadLock(TimeSpan timeout) => TryEnter(Mode.Read, Timeout.Of(timeout));
    public bool TryEnterUpgradeableReadLock(TimeSpan timeout) => TryEnter(Mode.Upgradeable, Timeout.Of(timeout));
    public bool TryEnterWriteLock(TimeSpan timeout) => TryEnter(Mode.Write, Timeout.Of(timeout));

    bool TryEnter(Mode mode, int milliseconds)
    {
        long deadline = Timeout.Deadline(milliseconds);
        ObjectDisposedException.ThrowIf(isDisposed, this);
        lock (gate)
        {
            Holding mine = Mine();
            if (IsEmpty(mine))
            {
                if (!Await(mode, mine, deadline)) return false;
                mine.Next = holdings;
                holdings = mine;
            }
            else
            {
                // A thread that is inside must not wait behind a writer, which is waiting for it. It waits only to upgrade.
                CheckRecursion(mode, mine);
                if (mode == Mode.Write && mine.Writes == 0 && !Await(Mode.Upgrade, mine, deadline)) return false;
            }
            Count(mode, mine, 1);
            return true;
        }
    }

    void CheckRecursion(Mode mode, Holding mine)
    {
        if (mode != Mode.Read && mine.Upgradeables == 0 && mine.Writes == 0)
            throw new LockRecursionException("A thread in read mode cannot enter a stronger one. Start with EnterUpgradeableReadLock.");
        bool isUpgradeOrDowngrade = mode != Mode.Upgradeable && mine.Writes == 0 && mine.Reads == 0;
        if (!isUpgradeOrDowngrade && RecursionPolicy != LockRecursionPolicy.SupportsRecursion)
            throw new LockRecursionException("This thread already holds the lock, which was not made with SupportsRecursion.");
    }

    bool AdmitsReaders => !hasWriter && waiting[(int)Mode.Write] == 0 && waiting[(int)Mode.Upgrade] == 0;

    bool MayEnter(Mode mode, Holding mine) => mode switch
    {
        Mode.Read => AdmitsReaders,
        Mode.Upgradeable => AdmitsReaders && !hasUpgradeable,
        Mode.Write => holdings == null,
        _ => holdings == mine && mine.Next == null,
    };

    bool Await(Mode mode, Holding mine, long deadline)
    {
        if (MayEnter(mode, mine)) return true;
        bool mayEnter = false;
        waiting[(int)mode]++;
        try
        {
            while (!mayEnter && Timeout.Wait(gate, deadline)) mayEnter = MayEnter(mode, mine);
            return mayEnter;
        }
        finally
        {
            waiting[(int)mode]--;
            if (!mayEnter) WakeWaiters(); // A writer that gives up may have been keeping readers out.
        }
    }

    // Adds `change` to the thread's count for the mode. Returns false, and changes nothing, if that would go below zero.
    bool Count(Mode mode, Holding mine, int change)
    {
        int before = mode == Mode.Read ? mine.Reads : mode == Mode.Write ? mine.Writes : mine.Upgradeables;
        int after = before + change;
        if (after < 0) return false;
        if (mode == Mode.Write) hasWriter = (mine.Writes = after) > 0;
        else if (mode == Mode.Upgradeable) hasUpgradeable = (mine.Upgradeables = after) > 0;
        else
        {
            mine.Reads = after;
            if (before == 0 || after == 0) readers += change;
        }
        return true;
    }

    // Leaving

    public void ExitReadLock() => Exit(Mode.Read);
    public void ExitUpgradeableReadLock() => Exit(Mode.Upgradeable);
    public void ExitWriteLock() => Exit(Mode.Write);

    void Exit(Mode mode)
    {
        lock (gate)
        {
            Holding mine = Mine();
            if (!Count(mode, mine, -1)) throw new SynchronizationLockException("This thread does not hold the lock in that mode.");
            if (IsEmpty(mine)) Forget(mine);
            if (mode != Mode.Read || readers <= 1) WakeWaiters(); // One reader that is left may be waiting to upgrade.
        }
    }

    void Forget(Holding mine)
    {
        if (holdings == mine) holdings = mine.Next;
        for (Holding before = holdings; before != null; before = before.Next)
            if (before.Next == mine) before.Next = mine.Next;
    }

    bool HasWaiters => waiting[0] + waiting[1] + waiting[2] + waiting[3] > 0;

    // Readers and writers wait on the one monitor, so a single Pulse might wake one that still cannot enter.
    void WakeWaiters()
    {
        if (HasWaiters) Monitor.PulseAll(gate);
    }

    public void Dispose()
    {
        lock (gate)
        {
            if (!isDisposed && (HasWaiters || !IsEmpty(Mine()))) throw new SynchronizationLockException("The lock is still in use.");
            isDisposed = true;
        }
    }
}

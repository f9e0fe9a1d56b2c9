// Statics.cs: running a class's static constructor exactly once, when the class is first used.
//
// The constructor runs under a lock that belongs to its class, and any other thread that uses the class
// waits for that lock. So a static constructor deadlocks, as in .NET, if it waits for a thread that
// uses the class.
namespace System;

// Before a use of the class T, the compiler puts: if (!Statics<T>.AreReady) Statics<T>.Initialize();
internal static class Statics<T>
{
    [InternalState] internal static volatile bool AreReady;
    [InternalState] static InitializerLock sharedLock;

    static extern void RunInitializers(); // Compiled as a call of T's initializers and static constructor.

    internal static void Initialize()
    {
        Interlocked.CompareExchange(ref sharedLock, new InitializerLock(), null);
        InitializerLock classLock = Volatile.Read(ref sharedLock);
        if (!classLock.Enter()) return;
        try
        {
            if (!AreReady && classLock.Failure == null) RunInitializers();
            AreReady = classLock.Failure == null;
        }
        catch (Exception e)
        {
            classLock.Failure = new TypeInitializationException(typeof(T).FullName, e);
        }
        finally
        {
            classLock.Exit();
        }
        if (classLock.Failure != null) throw classLock.Failure; // As in .NET, every later use throws too.
    }
}

// The lock for one class's initialization, with deadlock detection. If its owner is this thread, or is
// waiting for this thread through a chain of such locks, the thread goes on without the lock. It then
// sees a class that is only partly initialized, as it would in .NET.
internal sealed class InitializerLock
{
    sealed class Waiter
    {
        internal int Id;
        internal InitializerLock Wanted;
        internal Waiter Next;
    }

    // `gate` guards `waiters` and every lock's `owner`. Enter creates it, because this class is what
    // runs static initializers, and so must not depend on one.
    static object gate;
    static Waiter waiters;
    int owner; // The id of the thread that holds the lock, or 0.
    internal Exception Failure; // Set if the class's initialization has thrown.

    // Takes the lock and returns true; or returns false at once if waiting would deadlock.
    internal bool Enter()
    {
        Interlocked.CompareExchange(ref gate, new object(), null);
        var me = new Waiter { Id = Native.BookkeepingId(), Wanted = this };
        lock (gate)
        {
            if (LeadsTo(me.Id)) return false;
            me.Next = waiters;
            waiters = me;
        }
        Monitor.EnterUninterrupted(this);
        lock (gate)
        {
            owner = me.Id;
            if (waiters == me) waiters = me.Next;
            for (Waiter before = waiters; before != null; before = before.Next)
                if (before.Next == me) before.Next = me.Next;
        }
        return true;
    }

    internal void Exit()
    {
        lock (gate) owner = 0;
        Monitor.Exit(this);
    }

    // Whether the thread `id` owns this lock, or the owner is waiting for it, directly or through other
    // threads. This follows the edges of the wait-for graph.
    bool LeadsTo(int id)
    {
        if (owner == id) return true;
        for (Waiter waiter = waiters; waiter != null; waiter = waiter.Next)
            if (waiter.Id == owner) return waiter.Wanted.LeadsTo(id);
        return false;
    }
}

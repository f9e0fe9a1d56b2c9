// Static constructors. One runs once, under a lock of its class's own, which is why a thread that it
// starts and waits for cannot use the class: the deadlock that so many have met.
namespace System;

// Before a use of the class T, the compiler puts: if (!Statics<T>.AreReady) Statics<T>.Initialize();
internal static class Statics<T>
{
    [InternalState] internal static volatile bool AreReady;
    [InternalState] static InitializerLock initializer;

    static extern void RunInitializers(); // The compiler makes this a call of T's.

    internal static void Initialize()
    {
        Interlocked.CompareExchange(ref initializer, new InitializerLock(), null);
        InitializerLock mine = Volatile.Read(ref initializer);
        if (!mine.Enter()) return;
        try
        {
            if (!AreReady && mine.Failure == null) RunInitializers();
            AreReady = mine.Failure == null;
        }
        catch (Exception e)
        {
            mine.Failure = new TypeInitializationException("" + typeof(T), e);
        }
        finally
        {
            mine.Exit();
        }
        if (mine.Failure != null) throw mine.Failure; // The class is of no use from now on.
    }
}

// A lock that will not deadlock with others of its kind. If its owner is, however indirectly, waiting
// for this thread, the thread goes on without it, and sees a class that is only half initialized.
internal sealed class InitializerLock
{
    sealed class Waiter
    {
        internal int Id;
        internal InitializerLock Wanted;
        internal Waiter Next;
    }

    static object gate; // It guards every `owner`, and the list. An initializer cannot make it.
    static Waiter waiters;
    int owner;
    internal Exception Failure;

    // Returns false if it has not taken the lock.
    internal bool Enter()
    {
        Interlocked.CompareExchange(ref gate, new object(), null);
        var me = new Waiter { Id = Environment.CurrentManagedThreadId, Wanted = this };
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

    bool LeadsTo(int id)
    {
        if (owner == id) return true;
        for (Waiter waiter = waiters; waiter != null; waiter = waiter.Next)
            if (waiter.Id == owner) return waiter.Wanted.LeadsTo(id);
        return false;
    }
}

// Test-and-set, ticket and monitor locks behind one abstract class, each guarding a counter.
using System;
using System.Threading;

abstract class Mutual
{
    public abstract void Acquire();
    public abstract void Release();
    public virtual string Name { get { return GetType().Name; } }

    protected static void Pause(ref int spins)
    {
        if (++spins < 4) Thread.SpinWait(1 << spins);
        else if (!Thread.Yield()) Thread.Sleep(0);
    }

    public void With(Action section)
    {
        Acquire();
        try { section(); } finally { Release(); }
    }
}

class TestAndSet : Mutual
{
    private const int FREE = 0, HELD = FREE + 1;
    private int state = FREE;
    public override void Acquire()
    {
        for (int spins = 0; Interlocked.Exchange(ref state, HELD) == HELD; Pause(ref spins)) ;
    }
    public override void Release() => Volatile.Write(ref state, FREE);
}

class Ticket : Mutual
{
    long next = -1, serving;
    override public void Acquire()
    {
        long mine = Interlocked.Increment(ref next);
        int spins = 0;
        while (Interlocked.Read(ref serving) != mine) Pause(ref spins);
    }
    override public void Release() => Interlocked.Increment(ref serving);
}

sealed class Blocking : Mutual
{
    public sealed override void Acquire() { Monitor.Enter(this); }
    public sealed override void Release() { Monitor.Exit(this); }
    public override string Name => base.Name + " (the monitor)";
}

class Comparison
{
    static public void Main()
    {
        foreach (Mutual mutex in new Mutual[3] { new TestAndSet(), new Ticket(), new Blocking() })
        {
            int counter = 0;
            void Work() { for (int i = 0; i < 40; i++) mutex.With(() => counter++); }
            Thread other = new Thread(Work);
            other.Start();
            Work();
            other.Join();
            Console.WriteLine(mutex.Name + ": " + counter);
        }
    }
}

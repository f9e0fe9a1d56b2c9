// A pool whose forgotten leases are given back by their finalizers.
// needs: collector
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

class Pool
{
    readonly Stack<int> free = new Stack<int>();
    public Pool(int size) { while (size > 0) free.Push(size--); }

    public int Available
    {
        [MethodImpl(MethodImplOptions.Synchronized)]
        get { return free.Count; }
    }

    [MethodImpl(MethodImplOptions.Synchronized)]
    public Lease Rent() => new Lease(this, free.Pop());

    public class Lease
    {
        readonly Pool pool;
        public readonly int Slot;
        internal Lease(Pool pool, int slot) { this.pool = pool; Slot = slot; }
        ~Lease() => GiveBack();
        public void Close() { GiveBack(); GC.SuppressFinalize(this); }
        void GiveBack() { lock (pool) pool.free.Push(Slot); }
    }
}

class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Forget(Pool pool, int count)
    {
        while (count-- > 0) pool.Rent();
    }

    static void Main()
    {
        var pool = new Pool(502);
        Pool.Lease kept = pool.Rent();
        var watch = new WeakReference(kept);
        pool.Rent().Close();
        Console.WriteLine("available: " + pool.Available);
        Forget(pool, 500);
        GC.Collect(2);
        GC.WaitForPendingFinalizers();
        Console.WriteLine("most came back: " + (pool.Available > 450));
        Console.WriteLine("none came back twice: " + (pool.Available <= 501));
        Console.WriteLine(watch.IsAlive + " " + ((Pool.Lease)watch.Target).Slot);
        GC.KeepAlive(kept);
        watch.Target = null;
        Console.WriteLine(watch.IsAlive);
    }
}

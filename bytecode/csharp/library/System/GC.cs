// GC.cs: what a program sees of the garbage collector, and the thread that runs finalizers.
namespace System;

public static class GC
{
    [Instruction("collect")] public static extern void Collect();
    [Instruction("pop")] public static extern void KeepAlive(object obj);

    public static void Collect(int generation, GCCollectionMode mode = 0, bool blocking = true, bool compacting = false)
    {
        if (generation < 0) throw new ArgumentOutOfRangeException("generation");
        Collect();
    }

    // As in .NET, this and ReRegisterForFinalize do nothing to an object whose type has no finalizer.
    public static void SuppressFinalize(object obj)
    {
        if (Native.HasFinalizer(obj ?? throw new ArgumentNullException("obj"))) Native.SuppressFinalizer(obj);
    }

    public static void WaitForPendingFinalizers() => Finalizers.Flush();

    // This takes back a SuppressFinalize if there has been one. Otherwise the finalizer will run one more time.
    public static void ReRegisterForFinalize(object obj)
    {
        if (Native.HasFinalizer(obj ?? throw new ArgumentNullException("obj")) && !Native.RestoreFinalizer(obj))
            Finalizers.Register(obj);
    }

    public static long GetTotalMemory(bool forceFullCollection)
    {
        if (forceFullCollection)
        {
            Collect();
            WaitForPendingFinalizers();
            Collect();
        }
        return Native.UsedBytes();
    }

    // The heap has no generations, so each collection counts for all three of .NET's.
    public static int MaxGeneration => 2;

    public static int CollectionCount(int generation) =>
        generation < 0 ? throw new ArgumentOutOfRangeException("generation") : generation > MaxGeneration ? 0 : (int)Native.CollectionCount();
}

public enum GCCollectionMode { Default, Forced, Optimized }

// The finalizer thread. It runs all finalizers, one at a time, so one that blocks delays the others.
internal static class Finalizers
{
    static readonly object gate = new object();
    static volatile Thread finalizer;
    // Each call of Flush takes the next number from `flushesAsked`, and waits for `flushesDone` to
    // reach it.
    static long flushesAsked, flushesDone;

    // `new` calls this for a class with a finalizer. The first call starts the thread.
    internal static void Register(object target)
    {
        if (finalizer == null) StartThread();
        Native.RegisterFinalizer(target);
    }

    static void StartThread()
    {
        lock (gate)
        {
            if (finalizer != null) return;
            finalizer = Thread.StartForLibrary(() => Serve(), "Finalizer", false);
        }
    }

    // The finalizer thread's loop. Each round runs all the finalizers that are pending.
    static void Serve()
    {
        while (true)
        {
            Native.AwaitFinalizerWork();
            long asked = Volatile.Read(ref flushesAsked);
            while (FinalizeOne()) { }
            lock (gate)
            {
                flushesDone = asked;
                Monitor.PulseAll(gate);
            }
        }
    }

    static bool FinalizeOne()
    {
        object dead = Native.NextFinalizable();
        dead?.Finalize();
        return dead != null;
    }

    // Waits for the end of a round that began after this call. Such a round has finalized every object
    // that was pending at the time of the call.
    internal static void Flush()
    {
        if (finalizer == null || finalizer == Thread.CurrentThread) return;
        lock (gate)
        {
            long mine = Interlocked.Increment(ref flushesAsked);
            Native.WakeFinalizer();
            while (flushesDone < mine) Monitor.Wait(gate);
        }
    }
}

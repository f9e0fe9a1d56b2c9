// GC.cs: what a program sees of the garbage collector. Finalizers.cs has the thread that runs finalizers.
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

// The collector, as a program sees it.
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

    public static void SuppressFinalize(object obj) => Native.SuppressFinalizer(obj ?? throw new ArgumentNullException("obj"));
    public static void WaitForPendingFinalizers() => Finalizers.Flush();
}

public enum GCCollectionMode { Default, Forced, Optimized }

public class WeakReference
{
    readonly bool tracksResurrection; // Then it is not cleared while its target awaits a finalizer.
    object weak;

    public WeakReference(object target, bool trackResurrection = false)
    {
        tracksResurrection = trackResurrection;
        Target = target;
    }

    public object Target
    {
        get => Native.WeakTarget(weak);
        set => weak = Native.NewWeak(value, tracksResurrection);
    }

    public bool IsAlive => Target != null;
}

// One background thread runs them all, one at a time. So a finalizer that blocks holds up the rest.
internal static class Finalizers
{
    static readonly object gate = new object();
    static volatile Thread finalizer;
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
            var made = new Thread(() => Serve()) { IsBackground = true, Name = "Finalizer" };
            made.Start();
            finalizer = made;
        }
    }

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

    // It waits for a round that began after it asked, which has seen all that was dead by then.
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

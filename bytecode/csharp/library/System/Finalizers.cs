// Finalizers.cs: the finalizer thread. It runs all finalizers, one at a time, so one that blocks delays the others.
namespace System;

internal static class Finalizers
{
    static readonly object gate = new object();
    static volatile Thread finalizer;

    // Each call of Flush takes the next number from `flushesAsked`, and waits for `flushesDone` to reach it.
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
            finalizer = Thread.StartForLibrary(() => RunRounds(), "Finalizer", false);
        }
    }

    // The finalizer thread's loop. Each round runs all the finalizers that are pending.
    static void RunRounds()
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
            long ticket = Interlocked.Increment(ref flushesAsked);
            Native.WakeFinalizer();
            while (flushesDone < ticket) Monitor.Wait(gate);
        }
    }
}

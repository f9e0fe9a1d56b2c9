// WaitHandle.cs: what events, semaphores and mutexes have in common. In .NET these are the system's objects, and they
// work here as they do in a kernel.
//
// A handle is *signalled* when a wait for it can succeed. A wait that succeeds *consumes* the signal: it resets an
// auto-reset event, takes a permit, or becomes the owner. Each handle has a queue of the waits for it (HandleWait.cs).
// The thread that signals a handle consumes the signal on behalf of the oldest waiters, and only then wakes them. So,
// unlike with the Slim types, nobody can overtake a waiter, and a Reset cannot take back a Set.
//
// Each handle starts with a lock of its own. But a wait for several must test and consume them in one step, so it first
// moves them, for good, under one lock that all such handles share.
namespace System.Threading;

public abstract class WaitHandle : IDisposable
{
    public const int WaitTimeout = 258;
    const int MostHandles = 64;

    static class Shared
    {
        internal static readonly object Gate = new object();
    }

    [InternalState] volatile object gate = new object();
    [InternalState] volatile bool isDisposed;
    [InternalState] internal readonly List<HandleWait> Waits = new List<HandleWait>(); // Oldest first.

    internal WaitHandle() { }

    // These two are called with the lock held. `thread` is the waiter's id; 0 stands for any thread.
    internal abstract bool IsSignalledFor(int thread);
    internal abstract void Consume(int thread);

    // The waiter itself calls this once its wait has succeeded. It returns whether the handle had been abandoned.
    internal virtual bool NoteAcquired() => false;

    // The first half of SignalAndWait.
    internal abstract void Signal();

    // There is nothing to free. As in .NET, this makes later calls throw, and does not wake a waiting thread.
    public void Dispose() => isDisposed = true;
    public virtual void Close() => Dispose();
    internal void ThrowIfDisposed() => ObjectDisposedException.ThrowIf(isDisposed, this);

    // The lock

    // `gate` is replaced only by a thread that holds it. If that happens while we wait, we have locked the wrong one.
    internal void EnterLock()
    {
        while (true)
        {
            object seen = gate;
            Monitor.EnterUninterrupted(seen);
            if (seen == gate) return;
            Monitor.Exit(seen);
        }
    }

    internal void ExitLock() => Monitor.Exit(gate);

    internal void ShareLock()
    {
        object own = gate;
        if (own != Shared.Gate) lock (own) gate = Shared.Gate;
    }

    // Call this with the lock held, after signalling. A WaitAll that still lacks another handle is passed over.
    internal void ServeWaiters()
    {
        for (int i = 0; i < Waits.Count && IsSignalledFor(0); )
        {
            HandleWait wait = Waits[i];
            if (wait.TryConsume()) wait.Wake();
            else i++;
        }
    }

    // Waiting

    public virtual bool WaitOne() => WaitOne(Timeout.Infinite);
    public virtual bool WaitOne(TimeSpan timeout) => WaitOne(Timeout.Of(timeout));
    public virtual bool WaitOne(TimeSpan timeout, bool exitContext) => WaitOne(timeout);
    public virtual bool WaitOne(int millisecondsTimeout, bool exitContext) => WaitOne(millisecondsTimeout);

    public virtual bool WaitOne(int millisecondsTimeout)
    {
        long deadline = Timeout.Deadline(millisecondsTimeout);
        ThrowIfDisposed();
        return new HandleWait([this], true).Run(deadline) != WaitTimeout;
    }

    // Returns the lowest index of a handle that is signalled, and consumes only that one; or WaitTimeout.
    public static int WaitAny(WaitHandle[] waitHandles, int millisecondsTimeout = Timeout.Infinite, bool exitContext = false) =>
        WaitForSeveral(waitHandles, false, millisecondsTimeout);

    // Consumes all of them at once, and none until then. So it cannot deadlock as taking them one by one can.
    public static bool WaitAll(WaitHandle[] waitHandles, int millisecondsTimeout = Timeout.Infinite, bool exitContext = false) =>
        WaitForSeveral(waitHandles, true, millisecondsTimeout) != WaitTimeout;

    public static int WaitAny(WaitHandle[] waitHandles, TimeSpan timeout, bool exitContext = false) => WaitAny(waitHandles, Timeout.Of(timeout));
    public static bool WaitAll(WaitHandle[] waitHandles, TimeSpan timeout, bool exitContext = false) => WaitAll(waitHandles, Timeout.Of(timeout));

    static int WaitForSeveral(WaitHandle[] waitHandles, bool needsAll, int milliseconds)
    {
        if (waitHandles == null) throw new ArgumentNullException("waitHandles");
        if (waitHandles.Length == 0) throw new ArgumentException("There are no handles to wait for.", "waitHandles");
        if (waitHandles.Length > MostHandles) throw new NotSupportedException("A thread can wait for at most 64 handles at once.");
        long deadline = Timeout.Deadline(milliseconds);
        var handles = new WaitHandle[waitHandles.Length];
        for (int i = 0; i < handles.Length; i++)
        {
            WaitHandle handle = waitHandles[i] ?? throw new ArgumentNullException("waitHandles[" + i + "]");
            handle.ThrowIfDisposed();
            if (needsAll && Array.IndexOf(handles, handle) >= 0) throw new DuplicateWaitObjectException();
            handles[i] = handle;
        }
        foreach (WaitHandle handle in handles) handle.ShareLock();
        return new HandleWait(handles, needsAll).Run(deadline);
    }

    // As in .NET, the two halves are not one atomic step.
    public static bool SignalAndWait(WaitHandle toSignal, WaitHandle toWaitOn) => SignalAndWait(toSignal, toWaitOn, Timeout.Infinite, false);

    public static bool SignalAndWait(WaitHandle toSignal, WaitHandle toWaitOn, TimeSpan timeout, bool exitContext) =>
        SignalAndWait(toSignal, toWaitOn, Timeout.Of(timeout), false);

    public static bool SignalAndWait(WaitHandle toSignal, WaitHandle toWaitOn, int millisecondsTimeout, bool exitContext)
    {
        if (toSignal == null || toWaitOn == null) throw new ArgumentNullException(toSignal == null ? "toSignal" : "toWaitOn");
        if (millisecondsTimeout < Timeout.Infinite) throw new ArgumentOutOfRangeException("millisecondsTimeout");
        toWaitOn.ThrowIfDisposed();
        toSignal.Signal();
        return toWaitOn.WaitOne(millisecondsTimeout);
    }
}

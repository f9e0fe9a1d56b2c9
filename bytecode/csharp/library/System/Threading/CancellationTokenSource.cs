// CancellationTokenSource.cs: asking work to stop.
//
// Cancelling is cooperative: it sets a flag, and runs the callbacks that have been registered. Work must look at the flag
// or wait with the token. The callbacks run on the cancelling thread, newest first, and with no lock held.
namespace System.Threading;

[Described("cancellation source")]
public class CancellationTokenSource : IDisposable
{
    [Gate] readonly object gate = new object();
    volatile bool isCancelled, isDisposed;
    CancellationCallback newest; // The callbacks are in a doubly linked list.
    CancellationCallback running; // The callback that is being run now, or null.
    [Holder] int canceller; // The thread that is running the callbacks.
    DelayedAction timer;
    ManualResetEvent handle;
    CancellationCallback[] links; // Its own callbacks in the sources that it is linked to.

    public CancellationTokenSource() { }
    public CancellationTokenSource(int millisecondsDelay) => CancelAfter(millisecondsDelay, true);
    public CancellationTokenSource(TimeSpan delay) => CancelAfter(DelayedAction.LengthOf(delay), true);

    public bool IsCancellationRequested => isCancelled;

    public CancellationToken Token
    {
        get
        {
            ThrowIfDisposed();
            return new CancellationToken(this);
        }
    }

    public static CancellationTokenSource CreateLinkedTokenSource(params CancellationToken[] tokens)
    {
        if ((tokens ?? throw new ArgumentNullException("tokens")).Length == 0) throw new ArgumentException("No tokens were supplied.");
        var linked = new CancellationTokenSource { links = new CancellationCallback[tokens.Length] };
        for (int i = 0; i < tokens.Length; i++) linked.links[i] = tokens[i].Source?.Register(() => linked.Notify(false));
        return linked;
    }

    void ThrowIfDisposed()
    {
        if (isDisposed) throw new ObjectDisposedException(null, "The CancellationTokenSource has been disposed.");
    }

    internal void ThrowIfCancelled()
    {
        if (isCancelled) throw new OperationCanceledException(new CancellationToken(this));
    }

    // Cancelling

    public void Cancel() => Cancel(false);

    public void Cancel(bool throwOnFirstException)
    {
        ThrowIfDisposed();
        Notify(throwOnFirstException);
    }

    public Task CancelAsync()
    {
        ThrowIfDisposed();
        return Claim() ? Task.Run(() => RunCallbacks(false)) : Task.CompletedTask;
    }

    public void CancelAfter(int millisecondsDelay) => CancelAfter(millisecondsDelay, false);
    public void CancelAfter(TimeSpan delay) => CancelAfter(DelayedAction.LengthOf(delay), false);

    void CancelAfter(long milliseconds, bool isNew) // `isNew` is for a constructor, where a delay of 0 cancels at once.
    {
        if (milliseconds < Timeout.Infinite) throw new ArgumentOutOfRangeException("millisecondsDelay");
        ThrowIfDisposed();
        lock (gate)
        {
            isCancelled |= isNew && milliseconds == 0;
            timer?.Cancel();
            timer = isCancelled || milliseconds == Timeout.Infinite ? null : DelayedAction.Start(() => Notify(false), milliseconds);
        }
    }

    void Notify(bool throwOnFirstException)
    {
        if (Claim()) RunCallbacks(throwOnFirstException);
    }

    // Sets the flag, and returns whether this call was the one to do so.
    bool Claim()
    {
        lock (gate)
        {
            if (isCancelled) return false;
            isCancelled = true;
            timer?.Cancel();
            handle?.Become(true);
            return true;
        }
    }

    void RunCallbacks(bool throwOnFirstException)
    {
        List<Exception> failures = null;
        try
        {
            for (Action callback = TakeNewest(); callback != null; callback = TakeNewest())
            {
                try { callback(); }
                catch (Exception e) when (!throwOnFirstException) { (failures ??= new List<Exception>()).Add(e); }
            }
        }
        finally
        {
            if (running != null) lock (gate) SetRunning(null);
        }
        if (failures != null) throw new AggregateException(failures);
    }

    Action TakeNewest()
    {
        lock (gate)
        {
            SetRunning(newest);
            Action action = running?.Action;
            if (running != null) Unlink(running);
            return action;
        }
    }

    void SetRunning(CancellationCallback callback)
    {
        running = callback;
        canceller = callback == null ? 0 : Native.BookkeepingId();
        Monitor.PulseAll(gate);
    }

    // Callbacks

    // If the source is cancelled already, the action runs at once.
    internal CancellationCallback Register(Action action)
    {
        var callback = new CancellationCallback { Source = this };
        lock (gate)
        {
            if (!isCancelled)
            {
                callback.Action = action;
                callback.Older = newest;
                if (newest != null) newest.Newer = callback;
                return newest = callback;
            }
        }
        action();
        return callback;
    }

    void Unlink(CancellationCallback callback)
    {
        if (callback.Older != null) callback.Older.Newer = callback.Newer;
        if (callback.Newer != null) callback.Newer.Older = callback.Older;
        else newest = callback.Older;
        callback.Action = null;
        callback.Older = callback.Newer = null;
    }

    // Returns whether the callback had yet to start. With `waits`, it returns only once another thread has finished
    // running the callback. So to dispose of a registration while holding a lock that its callback takes can deadlock.
    internal bool Unregister(CancellationCallback callback, bool waits)
    {
        lock (gate)
        {
            bool wasWaiting = callback.Action != null;
            if (wasWaiting) Unlink(callback);
            while (waits && running == callback && canceller != Native.BookkeepingId()) Monitor.Wait(gate);
            return wasWaiting;
        }
    }

    internal ManualResetEvent Handle
    {
        get
        {
            ThrowIfDisposed();
            lock (gate) return handle ??= new ManualResetEvent(isCancelled);
        }
    }

    public void Dispose()
    {
        isDisposed = true;
        lock (gate) timer?.Cancel();
        foreach (CancellationCallback link in links ?? []) link?.Remove();
    }
}

internal sealed class CancellationCallback
{
    internal CancellationTokenSource Source;
    internal Action Action; // Null unless it is in its source's list.
    internal CancellationCallback Older, Newer;

    internal void Remove() => Source.Unregister(this, false);
}

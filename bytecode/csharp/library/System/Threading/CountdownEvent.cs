// CountdownEvent.cs: an event that is set once it has been signalled a given number of times. It is also called a latch.
namespace System.Threading;

[Described("countdown", "{count} to go")]
public class CountdownEvent : IDisposable
{
    [Gate] readonly object gate = new object();
    volatile int count, initialCount;
    [InternalState] volatile bool isDisposed;
    [InternalState] ManualResetEvent handle; // Made when first asked for, and then set whenever the count is 0.

    public CountdownEvent(int initialCount)
    {
        if (initialCount < 0) throw new ArgumentOutOfRangeException("initialCount");
        count = this.initialCount = initialCount;
    }

    public int CurrentCount => count;
    public int InitialCount => initialCount;
    public bool IsSet => count == 0;

    public WaitHandle WaitHandle
    {
        get
        {
            ObjectDisposedException.ThrowIf(isDisposed, this);
            lock (gate) return handle ??= new ManualResetEvent(count == 0);
        }
    }

    // Call this with the lock held.
    void SetCount(int value)
    {
        count = value;
        handle?.Become(value == 0);
        if (value == 0) Monitor.PulseAll(gate);
    }

    // Returns whether this call has brought the count to zero.
    public bool Signal(int signalCount = 1)
    {
        if (signalCount < 1) throw new ArgumentOutOfRangeException("signalCount");
        ObjectDisposedException.ThrowIf(isDisposed, this);
        lock (gate)
        {
            if (signalCount > count) throw new InvalidOperationException("The countdown would go below zero.");
            SetCount(count - signalCount);
            return count == 0;
        }
    }

    // Returns false if the count has reached zero, since by then the waiters may have gone on.
    public bool TryAddCount(int signalCount = 1)
    {
        if (signalCount < 1) throw new ArgumentOutOfRangeException("signalCount");
        ObjectDisposedException.ThrowIf(isDisposed, this);
        lock (gate)
        {
            if (count == 0) return false;
            if (signalCount > int.MaxValue - count) throw new InvalidOperationException("The countdown's count would overflow.");
            count += signalCount;
            return true;
        }
    }

    public void AddCount(int signalCount = 1)
    {
        if (!TryAddCount(signalCount)) throw new InvalidOperationException("The countdown has already reached zero.");
    }

    public void Reset() => Reset(initialCount);

    public void Reset(int count)
    {
        ObjectDisposedException.ThrowIf(isDisposed, this);
        if (count < 0) throw new ArgumentOutOfRangeException("count");
        lock (gate) SetCount(initialCount = count);
    }

    public void Wait() => Wait(Timeout.Infinite, null);
    public void Wait(CancellationToken cancellationToken) => Wait(Timeout.Infinite, cancellationToken.Source);
    public bool Wait(int millisecondsTimeout) => Wait(millisecondsTimeout, null);
    public bool Wait(int millisecondsTimeout, CancellationToken cancellationToken) => Wait(millisecondsTimeout, cancellationToken.Source);
    public bool Wait(TimeSpan timeout, CancellationToken cancellationToken = default) => Wait(Timeout.Of(timeout), cancellationToken.Source);

    bool Wait(int milliseconds, CancellationTokenSource cancellation)
    {
        long deadline = Timeout.Deadline(milliseconds);
        ObjectDisposedException.ThrowIf(isDisposed, this);
        cancellation?.ThrowIfCancelled();
        lock (gate)
        {
            while (count > 0)
                if (!Timeout.Wait(gate, deadline, cancellation)) return false;
            return true;
        }
    }

    public void Dispose()
    {
        isDisposed = true;
        lock (gate) handle?.Dispose();
    }
}

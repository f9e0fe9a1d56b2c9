// ManualResetEventSlim.cs: a flag that threads can wait for.
//
// This is the plainest use of a monitor: take a lock, and call Monitor.Wait in a loop until a condition holds. The lock
// is on a private object, `gate`, so that a program's own `lock (theEvent)` cannot interfere.
//
// A woken thread tests the flag again. So, as in .NET, it misses a Set if a Reset comes before it has woken. A
// ManualResetEvent does not have that trap; see WaitHandle.cs. System/Native.cs explains attributes such as [Described].
namespace System.Threading;

[Described("event")]
public class ManualResetEventSlim : IDisposable
{
    [Gate] readonly object gate = new object();
    volatile bool isSet;
    [InternalState] volatile bool isDisposed;
    [InternalState] ManualResetEvent handle; // Made when first asked for, and then kept in step with `isSet`.

    // The count is only stored. The monitor does its own spinning.
    public ManualResetEventSlim(bool initialState = false, int spinCount = 35)
    {
        if (spinCount < 0 || spinCount > 2047) throw new ArgumentOutOfRangeException("spinCount");
        isSet = initialState;
        SpinCount = spinCount;
    }

    public bool IsSet => isSet;
    public int SpinCount { get; }

    public WaitHandle WaitHandle
    {
        get
        {
            ObjectDisposedException.ThrowIf(isDisposed, this);
            lock (gate) return handle ??= new ManualResetEvent(isSet);
        }
    }

    public void Set()
    {
        lock (gate)
        {
            isSet = true;
            handle?.Become(true);
            Monitor.PulseAll(gate);
        }
    }

    public void Reset()
    {
        ObjectDisposedException.ThrowIf(isDisposed, this);
        lock (gate)
        {
            isSet = false;
            handle?.Become(false);
        }
    }

    public void Wait() => Wait(Timeout.Infinite, null);
    public void Wait(CancellationToken cancellationToken) => Wait(Timeout.Infinite, cancellationToken.Source);
    public bool Wait(int millisecondsTimeout) => Wait(millisecondsTimeout, null);
    public bool Wait(int millisecondsTimeout, CancellationToken cancellationToken) => Wait(millisecondsTimeout, cancellationToken.Source);
    public bool Wait(TimeSpan timeout, CancellationToken cancellationToken = default) => Wait(Timeout.Of(timeout), cancellationToken.Source);

    bool Wait(int milliseconds, CancellationTokenSource cancellation)
    {
        ObjectDisposedException.ThrowIf(isDisposed, this);
        cancellation?.ThrowIfCancelled();
        long deadline = Timeout.Deadline(milliseconds);
        if (isSet) return true;
        lock (gate)
        {
            while (!isSet)
                if (!Timeout.Wait(gate, deadline, cancellation)) return false;
            return true;
        }
    }

    // There is nothing to free. As in .NET, this makes later calls throw, and does not wake a waiting thread.
    public void Dispose()
    {
        isDisposed = true;
        lock (gate) handle?.Dispose();
    }
}

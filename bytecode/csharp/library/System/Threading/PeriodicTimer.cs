// PeriodicTimer.cs: a timer that an async loop awaits, so that the work for one tick never overlaps that for the next.
// Ticks that come while nobody is waiting are remembered as one.
namespace System.Threading;

[Described("periodic timer")]
public sealed class PeriodicTimer : IDisposable
{
    [Gate] readonly object gate = new object();
    [InternalState] readonly Timer timer;
    [InternalState] TimeSpan period;

    // `gate` guards these.
    [InternalState] Task<bool> waiter;
    [InternalState] bool hasTicked, isDisposed;

    public PeriodicTimer(TimeSpan period)
    {
        timer = new Timer(_ => Signal(true));
        Period = period;
    }

    public TimeSpan Period
    {
        get => period;
        set
        {
            if (value.TotalMilliseconds < 1 && value != Timeout.InfiniteTimeSpan) throw new ArgumentOutOfRangeException("period");
            period = value;
            ObjectDisposedException.ThrowIf(!timer.Change(value, value), this);
        }
    }

    // The result is false once the timer has been disposed of.
    public ValueTask<bool> WaitForNextTickAsync(CancellationToken cancellationToken = default)
    {
        lock (gate)
        {
            if (waiter != null && !waiter.IsCompleted) throw new InvalidOperationException("Only one wait for a tick can be under way.");
            if (cancellationToken.IsCancellationRequested) return new ValueTask<bool>(Task.FromCanceled<bool>(cancellationToken));
            if (hasTicked || isDisposed)
            {
                hasTicked = false;
                return new ValueTask<bool>(!isDisposed);
            }
            waiter = new Task<bool>(TaskStatus.WaitingForActivation) { Source = this };
            waiter.EndEarly(Timeout.Infinite, cancellationToken.Source, null, true);
            return new ValueTask<bool>(waiter);
        }
    }

    void Signal(bool isTick)
    {
        Task<bool> claimed;
        lock (gate)
        {
            isDisposed |= !isTick;
            claimed = waiter != null && waiter.Claim() ? waiter : null;
            hasTicked = claimed == null;
        }
        claimed?.Succeed(isTick); // The loop may go on inside this call, so no lock is held.
    }

    public void Dispose()
    {
        timer.Dispose();
        Signal(false);
    }
}

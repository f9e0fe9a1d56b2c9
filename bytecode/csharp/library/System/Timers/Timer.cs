// Timer.cs: System.Timers.Timer, which wraps a System.Threading.Timer, and raises an event at each of its ticks.
//
// The handlers run on the pool, so they can overlap, and one may still run after Stop. Their exceptions are dropped.
namespace System.Timers;

public delegate void ElapsedEventHandler(object sender, ElapsedEventArgs e);

public sealed class ElapsedEventArgs : EventArgs
{
    public ElapsedEventArgs(DateTime signalTime) => SignalTime = signalTime;

    public DateTime SignalTime { get; }
}

public class Timer : IDisposable
{
    readonly object gate = new object();
    System.Threading.Timer inner; // Null once it has been stopped.
    object run; // A new one for each start, so that a late tick of an earlier run can be ignored.
    double interval = 100;
    bool autoReset = true, isEnabled, isDisposed;

    public Timer() { }
    public Timer(double interval) => Interval = interval;
    public Timer(TimeSpan interval) => Interval = interval.TotalMilliseconds;

    public event ElapsedEventHandler Elapsed;

    public void Start() => Enabled = true;
    public void Stop() => Enabled = false;
    public void Close() => Enabled = false;

    public void Dispose()
    {
        lock (gate)
        {
            Enabled = false;
            inner?.Dispose();
            isDisposed = true;
        }
    }

    public bool Enabled
    {
        get { lock (gate) return isEnabled; }
        set
        {
            lock (gate)
            {
                if (value && isDisposed) throw new ObjectDisposedException("Timer");
                if (value == isEnabled) return;
                isEnabled = value;
                inner?.Dispose();
                run = value ? new object() : null;
                inner = value ? new System.Threading.Timer(Tick, run, Timeout.Infinite, Timeout.Infinite) : null;
                Schedule();
            }
        }
    }

    // Setting the interval starts the count again. As in .NET, a timer without AutoReset then ticks once more, even if
    // it has ticked already.
    public double Interval
    {
        get { lock (gate) return interval; }
        set
        {
            if (value <= 0 || Math.Ceiling(value) > int.MaxValue) throw new ArgumentException("The interval must be more than 0, and fit an int.");
            lock (gate)
            {
                interval = value;
                Schedule();
            }
        }
    }

    public bool AutoReset
    {
        get { lock (gate) return autoReset; }
        set
        {
            lock (gate)
            {
                if (autoReset == value) return;
                autoReset = value;
                Schedule();
            }
        }
    }

    void Schedule()
    {
        int milliseconds = (int)Math.Ceiling(interval);
        inner?.Change(milliseconds, autoReset ? milliseconds : Timeout.Infinite);
    }

    void Tick(object ofRun)
    {
        lock (gate)
        {
            if (ofRun != run) return;
            if (!autoReset) isEnabled = false;
        }
        try { Elapsed?.Invoke(this, new ElapsedEventArgs(DateTime.Now)); }
        catch (Exception) { }
    }
}

// Timer.cs: calling a method on the thread pool after a delay, and then again at intervals. TimerQueue.cs keeps the time.
//
// Nothing waits for a callback to return. So, as in .NET, a slow one can overlap the next, one may still be running
// after Dispose, and the first may start before the constructor has returned.
namespace System.Threading;

public delegate void TimerCallback(object state);

public sealed class Timer : IDisposable
{
    const long LongestMs = uint.MaxValue - 1;

    // Each Change makes a new one, so that an entry that had just come due can tell that it is out of date.
    sealed class Setting : TimerEntry
    {
        [InternalState] internal Timer Timer;
        [InternalState] internal long PeriodMs;

        internal override void Fire() => Timer.Tick(this);
    }

    readonly object gate = new object();
    [InternalState] readonly TimerCallback callback;
    [InternalState] readonly object state;
    [InternalState] readonly ExecutionContext flow = ExecutionContext.Present;

    // `gate` guards these.
    [InternalState] Setting setting;
    [InternalState] int running; // How many callbacks have started and not yet returned.
    [InternalState] bool isDisposed;
    [InternalState] WaitHandle whenDrained;

    public Timer(TimerCallback callback)
    {
        this.callback = callback ?? throw new ArgumentNullException("callback");
        state = this;
    }

    public Timer(TimerCallback callback, object state, long dueTime, long period) : this(callback)
    {
        this.state = state;
        Change(dueTime, period);
    }

    public Timer(TimerCallback callback, object state, int dueTime, int period) : this(callback, state, (long)dueTime, (long)period) { }
    public Timer(TimerCallback callback, object state, uint dueTime, uint period) : this(callback, state, Ms(dueTime), Ms(period)) { }
    public Timer(TimerCallback callback, object state, TimeSpan dueTime, TimeSpan period) : this(callback, state, Ms(dueTime), Ms(period)) { }

    static long Ms(uint time) => time == uint.MaxValue ? Timeout.Infinite : (long)time;
    static long Ms(TimeSpan time) => (long)time.TotalMilliseconds;

    public bool Change(int dueTime, int period) => Change((long)dueTime, (long)period);
    public bool Change(uint dueTime, uint period) => Change(Ms(dueTime), Ms(period));
    public bool Change(TimeSpan dueTime, TimeSpan period) => Change(Ms(dueTime), Ms(period));

    // An infinite due time stops the timer. With a period that is 0 or infinite, it calls back only once.
    public bool Change(long dueTime, long period)
    {
        if (dueTime < Timeout.Infinite || dueTime > LongestMs) throw new ArgumentOutOfRangeException("dueTime");
        if (period < Timeout.Infinite || period > LongestMs) throw new ArgumentOutOfRangeException("period");
        lock (gate)
        {
            if (isDisposed) return false;
            Stop();
            if (dueTime == Timeout.Infinite) return true;
            setting = new Setting { Timer = this, PeriodMs = period };
            TimerQueue.Instance.Schedule(setting, dueTime);
            return true;
        }
    }

    void Stop()
    {
        if (setting != null) TimerQueue.Instance.Cancel(setting);
        setting = null;
    }

    void Tick(Setting due)
    {
        lock (gate)
        {
            if (due != setting) return;
            if (due.PeriodMs > 0) TimerQueue.Instance.Schedule(due, due.PeriodMs);
            else setting = null;
        }
        ThreadPool.Queue(timer => timer.CallBack(), this, flow);
    }

    void CallBack()
    {
        lock (gate)
        {
            if (isDisposed) return;
            running++;
        }
        callback(state);
        lock (gate)
            if (--running == 0) whenDrained?.Signal();
    }

    public void Dispose() => Close(null);

    // Signals the handle once no callback is running. Returns false if the timer had been disposed of already.
    public bool Dispose(WaitHandle notifyObject) => Close(notifyObject ?? throw new ArgumentNullException("notifyObject"));

    bool Close(WaitHandle toSignal)
    {
        lock (gate)
        {
            if (isDisposed) return false;
            isDisposed = true;
            Stop();
            whenDrained = toSignal;
            if (running == 0) toSignal?.Signal();
            return true;
        }
    }
}

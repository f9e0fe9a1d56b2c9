// Events, semaphores, countdowns and barriers. Each is a monitor and a little state, and each wait
// has the same shape: lock, and while what you need is not so, Monitor.Wait.
//
// They lock a private object, so that a program's own `lock (theEvent)` gets in nobody's way.
namespace System.Threading;

public class ManualResetEventSlim
{
    readonly object gate = new object();
    volatile bool isSet;
    long sets; // So that a Set lets its waiters through even if a Reset comes before they wake.

    public ManualResetEventSlim(bool initialState = false, int spinCount = 0) { isSet = initialState; }

    public bool IsSet => isSet;
    public void Reset() => isSet = false;

    public void Set()
    {
        lock (gate)
        {
            isSet = true;
            sets++;
            Monitor.PulseAll(gate);
        }
    }

    public void Wait() => Wait(Timeout.Infinite);
    public bool Wait(TimeSpan timeout) => Wait(Timeout.Of(timeout));

    public bool Wait(int millisecondsTimeout)
    {
        long deadline = Timeout.Deadline(millisecondsTimeout);
        if (isSet) return true;
        lock (gate)
        {
            long before = sets;
            while (!isSet && sets == before)
                if (!Timeout.Wait(gate, deadline)) return false;
            return true;
        }
    }
}

// In .NET, this and the next are kernel events, and a pending interrupt ends even a wait that would
// not block.
public sealed class ManualResetEvent
{
    readonly ManualResetEventSlim inner;

    public ManualResetEvent(bool initialState) { inner = new ManualResetEventSlim(initialState); }

    public bool WaitOne(TimeSpan timeout, bool exitContext = false) => WaitOne(Timeout.Of(timeout));

    public bool WaitOne(int millisecondsTimeout = Timeout.Infinite, bool exitContext = false)
    {
        Native.TakeInterrupt();
        return inner.Wait(millisecondsTimeout);
    }

    public bool Set()
    {
        inner.Set();
        return true;
    }

    public bool Reset()
    {
        inner.Reset();
        return true;
    }
}

// A Set goes straight to the longest waiter, and is kept only if there is none. Were it a mere flag,
// two Sets in a row could let just one of two waiters through.
public sealed class AutoResetEvent
{
    readonly object gate = new object();
    readonly List<ManualResetEventSlim> waiters = new(); // Each sleeps on an event of its own.
    bool isSet;

    public AutoResetEvent(bool initialState) { isSet = initialState; }

    public bool Set()
    {
        lock (gate)
        {
            isSet = waiters.Count == 0;
            if (isSet) return true;
            waiters[0].Set();
            waiters.RemoveAt(0);
            return true;
        }
    }

    public bool Reset()
    {
        lock (gate) isSet = false;
        return true;
    }

    public bool WaitOne(TimeSpan timeout, bool exitContext = false) => WaitOne(Timeout.Of(timeout));

    public bool WaitOne(int millisecondsTimeout = Timeout.Infinite, bool exitContext = false)
    {
        Timeout.Deadline(millisecondsTimeout);
        Native.TakeInterrupt();
        var turn = new ManualResetEventSlim();
        lock (gate)
        {
            if (isSet) return Reset();
            waiters.Add(turn);
        }
        try
        {
            return turn.Wait(millisecondsTimeout) || !Withdraw(turn);
        }
        catch (ThreadInterruptedException)
        {
            if (!Withdraw(turn)) Set(); // One had come for us, so pass it on.
            throw;
        }
    }

    bool Withdraw(ManualResetEventSlim turn)
    {
        lock (gate) return waiters.Remove(turn);
    }
}

public class SemaphoreSlim
{
    readonly object gate = new object();
    readonly int maxCount;
    volatile int count;

    public SemaphoreSlim(int initialCount, int maxCount = int.MaxValue)
    {
        if (initialCount < 0 || initialCount > maxCount) throw new ArgumentOutOfRangeException("initialCount");
        if (maxCount <= 0) throw new ArgumentOutOfRangeException("maxCount");
        count = initialCount;
        this.maxCount = maxCount;
    }

    public int CurrentCount => count;

    public void Wait() => Wait(Timeout.Infinite);
    public bool Wait(TimeSpan timeout) => Wait(Timeout.Of(timeout));

    public bool Wait(int millisecondsTimeout)
    {
        long deadline = Timeout.Deadline(millisecondsTimeout);
        lock (gate)
        {
            try
            {
                while (count == 0)
                    if (!Timeout.Wait(gate, deadline)) return false;
                count--;
                return true;
            }
            finally
            {
                if (count > 0) Monitor.Pulse(gate); // However we leave, the next may be able to go on.
            }
        }
    }

    // Returns the count as it was. It wakes one waiter, and each wakes the next.
    public int Release(int releaseCount = 1)
    {
        if (releaseCount < 1) throw new ArgumentOutOfRangeException("releaseCount");
        lock (gate)
        {
            int before = count;
            if (releaseCount > maxCount - before) throw new SemaphoreFullException("The semaphore's count would pass its maximum.");
            count = before + releaseCount;
            Monitor.Pulse(gate);
            return before;
        }
    }
}

public class CountdownEvent
{
    readonly object gate = new object();
    int initialCount;
    volatile int count;

    public CountdownEvent(int initialCount) => Reset(initialCount);

    public int CurrentCount => count;
    public bool IsSet => count == 0;

    public void Reset() => Reset(initialCount);

    public void Reset(int count)
    {
        if (count < 0) throw new ArgumentOutOfRangeException("count");
        lock (gate)
        {
            this.count = initialCount = count;
            if (count == 0) Monitor.PulseAll(gate);
        }
    }

    // Returns whether that has brought it to zero.
    public bool Signal(int signalCount = 1)
    {
        if (signalCount < 1) throw new ArgumentOutOfRangeException("signalCount");
        lock (gate)
        {
            if (signalCount > count) throw new InvalidOperationException("The countdown would go below zero.");
            count -= signalCount;
            if (count == 0) Monitor.PulseAll(gate);
            return count == 0;
        }
    }

    public void Wait() => Wait(Timeout.Infinite);
    public bool Wait(TimeSpan timeout) => Wait(Timeout.Of(timeout));

    public bool Wait(int millisecondsTimeout)
    {
        long deadline = Timeout.Deadline(millisecondsTimeout);
        lock (gate)
        {
            while (count > 0)
                if (!Timeout.Wait(gate, deadline)) return false;
            return true;
        }
    }
}

// A thread waits for the phase to change, and not for the count: by the time that it wakes, a quick
// thread may already have been counted for the next.
public class Barrier
{
    readonly object gate = new object();
    readonly int participants;
    readonly Action<Barrier> afterPhase;
    int arrived;
    long phase;
    Exception failure; // Of the action after the last phase. Every participant is told.

    public Barrier(int participantCount, Action<Barrier> postPhaseAction = null)
    {
        if (participantCount < 0 || participantCount > 32767) throw new ArgumentOutOfRangeException("participantCount");
        participants = participantCount;
        afterPhase = postPhaseAction;
    }

    public void SignalAndWait() => SignalAndWait(Timeout.Infinite);
    public bool SignalAndWait(TimeSpan timeout) => SignalAndWait(Timeout.Of(timeout));

    public bool SignalAndWait(int millisecondsTimeout)
    {
        long deadline = Timeout.Deadline(millisecondsTimeout);
        lock (gate)
        {
            if (arrived == participants) throw new InvalidOperationException("The barrier has no room for another participant.");
            long mine = phase;
            if (++arrived == participants) EndPhase();
            while (phase == mine && Timeout.Wait(gate, deadline)) { }
            if (phase == mine) arrived--;
            else if (failure != null) throw new BarrierPostPhaseException(failure);
            return phase != mine;
        }
    }

    void EndPhase()
    {
        failure = null;
        try { afterPhase?.Invoke(this); }
        catch (Exception e) { failure = e; }
        arrived = 0;
        phase++;
        Monitor.PulseAll(gate);
    }
}

internal sealed class BarrierPostPhaseException : Exception
{
    internal BarrierPostPhaseException(Exception inner) : base("The action after the phase has failed.", inner) { }
}

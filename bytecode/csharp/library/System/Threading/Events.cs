// Events.cs: events, semaphores, countdowns and barriers, all built on monitors.
//
// A wait takes a lock, and calls Monitor.Wait in a loop until its condition holds. The lock is on a
// private object, `gate`, so that a program's own `lock (theEvent)` cannot interfere.
//
// There is nothing for Dispose to free. As in .NET, it makes later calls throw, and does not wake a waiting thread.
namespace System.Threading;

public class ManualResetEventSlim : IDisposable
{
    [InternalState] bool isDisposed;
    readonly object gate = new object();
    volatile bool isSet;
    long sets; // Counts calls of Set, so a waiter notices one even if a Reset comes before it wakes.

    public ManualResetEventSlim(bool initialState = false, int spinCount = 0) { isSet = initialState; }

    public bool IsSet => isSet;
    public void Dispose() => isDisposed = true;

    public void Reset()
    {
        ObjectDisposedException.ThrowIf(isDisposed, this);
        isSet = false;
    }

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
        ObjectDisposedException.ThrowIf(isDisposed, this);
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

// In .NET, ManualResetEvent and AutoResetEvent are kernel events, for which a pending interrupt ends
// even a wait that would not block. That is why both call Native.TakeInterrupt.
public sealed class ManualResetEvent : IDisposable
{
    [InternalState] bool isDisposed;
    readonly ManualResetEventSlim inner;

    public ManualResetEvent(bool initialState) { inner = new ManualResetEventSlim(initialState); }

    public void Dispose() => isDisposed = true;
    public void Close() => Dispose();

    public bool WaitOne(TimeSpan timeout, bool exitContext = false) => WaitOne(Timeout.Of(timeout));

    public bool WaitOne(int millisecondsTimeout = Timeout.Infinite, bool exitContext = false)
    {
        ObjectDisposedException.ThrowIf(isDisposed, this);
        Native.TakeInterrupt();
        return inner.Wait(millisecondsTimeout);
    }

    public bool Set()
    {
        ObjectDisposedException.ThrowIf(isDisposed, this);
        inner.Set();
        return true;
    }

    public bool Reset()
    {
        ObjectDisposedException.ThrowIf(isDisposed, this);
        inner.Reset();
        return true;
    }
}

// Set hands the signal directly to the thread that has waited longest, and sets the flag only if no
// thread is waiting. With a flag alone, two Sets in a row could release just one of two waiters.
public sealed class AutoResetEvent : IDisposable
{
    [InternalState] bool isDisposed;
    readonly object gate = new object();
    readonly List<ManualResetEventSlim> waiters = new(); // One event for each waiting thread, oldest first.
    bool isSet;

    public AutoResetEvent(bool initialState) { isSet = initialState; }

    public void Dispose() => isDisposed = true;
    public void Close() => Dispose();

    public bool Set()
    {
        ObjectDisposedException.ThrowIf(isDisposed, this);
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
        ObjectDisposedException.ThrowIf(isDisposed, this);
        lock (gate) isSet = false;
        return true;
    }

    public bool WaitOne(TimeSpan timeout, bool exitContext = false) => WaitOne(Timeout.Of(timeout));

    public bool WaitOne(int millisecondsTimeout = Timeout.Infinite, bool exitContext = false)
    {
        Timeout.Deadline(millisecondsTimeout); // Called only to check the argument.
        ObjectDisposedException.ThrowIf(isDisposed, this);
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
            if (!Withdraw(turn)) Set(); // A Set had already chosen this thread, so pass it on.
            throw;
        }
    }

    bool Withdraw(ManualResetEventSlim turn) // Returns false if a Set has already chosen this waiter.
    {
        lock (gate) return waiters.Remove(turn);
    }
}

public class SemaphoreSlim : IDisposable
{
    [InternalState] bool isDisposed;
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
    public void Dispose() => isDisposed = true;

    public void Wait() => Wait(Timeout.Infinite);
    public bool Wait(TimeSpan timeout) => Wait(Timeout.Of(timeout));

    public bool Wait(int millisecondsTimeout)
    {
        ObjectDisposedException.ThrowIf(isDisposed, this);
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
                if (count > 0) Monitor.Pulse(gate); // Wake the next waiter, even after a timeout or an interrupt.
            }
        }
    }

    // Returns the previous count. It wakes only one waiter, which wakes the next if any count is left.
    public int Release(int releaseCount = 1)
    {
        ObjectDisposedException.ThrowIf(isDisposed, this);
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

public class CountdownEvent : IDisposable
{
    [InternalState] bool isDisposed;
    readonly object gate = new object();
    int initialCount;
    volatile int count;

    public CountdownEvent(int initialCount) => Reset(initialCount);

    public int CurrentCount => count;
    public bool IsSet => count == 0;
    public void Dispose() => isDisposed = true;

    public void Reset() => Reset(initialCount);

    public void Reset(int count)
    {
        ObjectDisposedException.ThrowIf(isDisposed, this);
        if (count < 0) throw new ArgumentOutOfRangeException("count");
        lock (gate)
        {
            this.count = initialCount = count;
            if (count == 0) Monitor.PulseAll(gate);
        }
    }

    // Returns whether this call has brought the count to zero.
    public bool Signal(int signalCount = 1)
    {
        ObjectDisposedException.ThrowIf(isDisposed, this);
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
        ObjectDisposedException.ThrowIf(isDisposed, this);
        long deadline = Timeout.Deadline(millisecondsTimeout);
        lock (gate)
        {
            while (count > 0)
                if (!Timeout.Wait(gate, deadline)) return false;
            return true;
        }
    }
}

// A thread waits for `phase` to change, and not for `arrived` to reach some value. By the time that it
// wakes, a faster thread may already have arrived for the next phase.
public class Barrier : IDisposable
{
    [InternalState] bool isDisposed;
    readonly object gate = new object();
    readonly int participants;
    readonly Action<Barrier> afterPhase;
    int arrived;
    long phase;
    Exception failure; // What `afterPhase` threw in the latest phase. Every participant throws it, wrapped.

    public Barrier(int participantCount, Action<Barrier> postPhaseAction = null)
    {
        if (participantCount < 0 || participantCount > 32767) throw new ArgumentOutOfRangeException("participantCount");
        participants = participantCount;
        afterPhase = postPhaseAction;
    }

    public void Dispose() => isDisposed = true;

    public void SignalAndWait() => SignalAndWait(Timeout.Infinite);
    public bool SignalAndWait(TimeSpan timeout) => SignalAndWait(Timeout.Of(timeout));

    public bool SignalAndWait(int millisecondsTimeout)
    {
        ObjectDisposedException.ThrowIf(isDisposed, this);
        long deadline = Timeout.Deadline(millisecondsTimeout);
        lock (gate)
        {
            if (arrived == participants) throw new InvalidOperationException("The barrier has no room for another participant.");
            long mine = phase;
            if (++arrived == participants) EndPhase();
            while (phase == mine && Timeout.Wait(gate, deadline)) { }
            if (phase == mine) arrived--; // The wait has timed out.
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

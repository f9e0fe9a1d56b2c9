// TimerQueue.cs: one thread that serves every timer, Task.Delay and CancelAfter.
//
// The entries are in a binary heap, with the one that is due first at the top. The thread waits on a monitor until then,
// or until a pulse says that there is a new top. With no entries it waits without a timeout, so a deadlock can be found.
//
// Under `syncvm explore`, delays may end in any order. So the heap is not used, and each entry gets a thread that sleeps.
namespace System.Threading;

internal abstract class TimerEntry
{
    [InternalState] internal long Due; // On the clock, in nanoseconds.
    [InternalState] internal int Position; // In the heap, counting from 1; or 0.
    [InternalState] internal int Version; // For `explore`: counts the times that it has been scheduled or cancelled.

    // This runs on the timer thread, so it must not block or run the program's code. It can queue that for the pool.
    internal abstract void Fire();
}

[Described("timer queue")]
internal sealed class TimerQueue
{
    internal static readonly TimerQueue Instance = new TimerQueue();

    const string ThreadName = ".NET Timer";

    [Gate] readonly object gate = new object();
    TimerEntry[] heap = new TimerEntry[8];
    int count;
    bool hasThread;

    // If the entry is waiting already, it is moved.
    internal void Schedule(TimerEntry entry, long milliseconds)
    {
        if (Native.IsExplored()) StartSleeper(entry, (int)Math.Min(milliseconds, int.MaxValue));
        else lock (gate)
        {
            Remove(entry);
            entry.Due = Timeout.After(milliseconds);
            if (++count == heap.Length) heap = Elements<TimerEntry>.Resized(heap, count, 2 * count);
            Settle(entry, count);
            if (!hasThread) Thread.StartForLibrary(() => Serve(), ThreadName, false);
            else if (entry.Position == 1) Monitor.Pulse(gate);
            hasThread = true;
        }
    }

    // An entry that has just come due may still fire after this.
    internal void Cancel(TimerEntry entry)
    {
        if (Native.IsExplored()) Interlocked.Increment(ref entry.Version);
        else lock (gate)
        {
            if (entry.Position == 1) Monitor.Pulse(gate);
            Remove(entry);
        }
    }

    static void StartSleeper(TimerEntry entry, int milliseconds)
    {
        int version = Interlocked.Increment(ref entry.Version);
        Thread.StartForLibrary(() =>
        {
            Thread.Sleep(milliseconds);
            if (Volatile.Read(ref entry.Version) == version) entry.Fire();
        }, ThreadName, false);
    }

    void Serve()
    {
        while (true) NextDue().Fire();
    }

    [AwaitsWork] TimerEntry NextDue()
    {
        lock (gate)
        {
            while (true)
            {
                int left = count == 0 ? Timeout.Infinite : Timeout.Left(heap[1].Due);
                if (left == 0) break;
                Monitor.Wait(gate, left);
            }
            TimerEntry due = heap[1];
            Remove(due);
            return due;
        }
    }

    // The heap

    void Remove(TimerEntry entry)
    {
        if (entry.Position == 0) return;
        TimerEntry moved = heap[count];
        heap[count--] = null;
        if (moved != entry) Settle(moved, entry.Position);
        entry.Position = 0;
    }

    // Puts the entry in the gap at `at`, and moves it up or down to where it belongs.
    void Settle(TimerEntry entry, int at)
    {
        for (; at > 1 && entry.Due < heap[at / 2].Due; at /= 2) Put(heap[at / 2], at);
        for (int child = 2 * at; child <= count; at = child, child *= 2)
        {
            if (child < count && heap[child + 1].Due < heap[child].Due) child++;
            if (heap[child].Due >= entry.Due) break;
            Put(heap[child], at);
        }
        Put(entry, at);
    }

    void Put(TimerEntry entry, int at)
    {
        heap[at] = entry;
        entry.Position = at;
    }
}

// Runs an action on the pool after a delay.
internal sealed class DelayedAction : TimerEntry
{
    Action action;

    internal static DelayedAction Start(Action action, long milliseconds)
    {
        var entry = new DelayedAction { action = action };
        TimerQueue.Instance.Schedule(entry, milliseconds);
        return entry;
    }

    // A delay may be twice as long as a timeout: up to 49 days.
    internal static long LengthOf(TimeSpan delay)
    {
        long milliseconds = (long)delay.TotalMilliseconds;
        return milliseconds >= Timeout.Infinite && milliseconds < uint.MaxValue ? milliseconds : throw new ArgumentOutOfRangeException("delay");
    }

    internal void Cancel() => TimerQueue.Instance.Cancel(this);
    internal override void Fire() => ThreadPool.Queue(run => run(), action, null);
}

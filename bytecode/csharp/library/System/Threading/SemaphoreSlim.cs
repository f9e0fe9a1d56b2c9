// SemaphoreSlim.cs: a count of permits. Wait takes one, and waits while there is none. Anyone may Release one.
//
// Threads and async methods wait in one queue, and are served oldest first, but in different ways. An async method is
// handed its permit. A thread is only woken, and must then take a permit itself, so a newcomer may overtake it. That is
// unfair, but it lets a thread that is running go on without waiting for one that is asleep.
namespace System.Threading;

[Described("semaphore", "{count}{ of maxCount} free")]
public class SemaphoreSlim : IDisposable
{
    // A waiter's place in the queue, which is a doubly linked list. This one is for a thread.
    class Turn
    {
        [InternalState] internal Turn Older, Newer;
        [InternalState] internal bool IsQueued;

        internal virtual void Serve(SemaphoreSlim semaphore) => semaphore.served++;
    }

    // `gate` guards every field.
    [Gate] readonly object gate = new object();
    readonly int maxCount;
    volatile int count;
    [InternalState] Turn oldest, newest;
    [InternalState] int served; // Threads that have left the queue, and have yet to take the permits that are kept for them.
    [InternalState] ManualResetEvent handle; // Made when first asked for, and then set whenever count > 0.
    [InternalState] volatile bool isDisposed;

    // A semaphore has no owner. But one that starts with a single permit is nearly always used as a lock, and then it
    // helps a report of a deadlock to say which thread took the permit.
    [InternalState] readonly bool isLikeLock;
    [InternalState, Holder] int taker;

    public SemaphoreSlim(int initialCount, int maxCount = int.MaxValue)
    {
        if (initialCount < 0 || initialCount > maxCount) throw new ArgumentOutOfRangeException("initialCount");
        if (maxCount <= 0) throw new ArgumentOutOfRangeException("maxCount");
        count = initialCount;
        this.maxCount = maxCount;
        isLikeLock = initialCount == 1;
    }

    public int CurrentCount => count;

    // Waiting for this handle does not take a permit.
    public WaitHandle AvailableWaitHandle
    {
        get
        {
            ObjectDisposedException.ThrowIf(isDisposed, this);
            lock (gate) return handle ??= new ManualResetEvent(count > 0);
        }
    }

    // As in .NET, whoever is waiting goes on waiting.
    public void Dispose()
    {
        isDisposed = true;
        lock (gate) handle?.Dispose();
    }

    // Returns the previous count.
    public int Release(int releaseCount = 1)
    {
        ObjectDisposedException.ThrowIf(isDisposed, this);
        if (releaseCount < 1) throw new ArgumentOutOfRangeException("releaseCount");
        lock (gate)
        {
            int before = count;
            if (releaseCount > maxCount - before) throw new SemaphoreFullException("The semaphore's count would pass its maximum.");
            count = before + releaseCount;
            taker = 0;
            ServeWaiters();
            handle?.Become(count > 0);
            return before;
        }
    }

    // Gives the free permits to the oldest waiters. It wakes only one thread, which calls this again as it leaves Wait.
    void ServeWaiters()
    {
        while (oldest != null && count > served)
        {
            Turn turn = oldest;
            Unlink(turn);
            turn.Serve(this);
        }
        if (served > 0 && count > 0) Monitor.Pulse(gate);
    }

    void Enqueue(Turn turn)
    {
        turn.IsQueued = true;
        turn.Older = newest;
        if (newest == null) oldest = turn;
        else newest.Newer = turn;
        newest = turn;
    }

    void Unlink(Turn turn)
    {
        turn.IsQueued = false;
        if (turn.Older == null) oldest = turn.Newer;
        else turn.Older.Newer = turn.Newer;
        if (turn.Newer == null) newest = turn.Older;
        else turn.Newer.Older = turn.Older;
    }

    // Threads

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
            if (count > 0) return TakeForThread();
            var turn = new Turn();
            Enqueue(turn);
            try
            {
                while (count == 0)
                    if (!Timeout.Wait(gate, deadline, cancellation)) return false;
                return TakeForThread();
            }
            finally
            {
                if (turn.IsQueued) Unlink(turn);
                else served--;
                ServeWaiters(); // If this thread has given up, its permit must go to another.
                handle?.Become(count > 0);
            }
        }
    }

    bool TakeForThread()
    {
        if (isLikeLock) taker = Native.BookkeepingId();
        if (--count == 0) handle?.Become(false);
        return true;
    }

    // Async methods

    sealed class AsyncTurn : Turn
    {
        [InternalState] internal Task<bool> Task;
        [InternalState] internal DelayedAction OnTimeout;
        [InternalState] internal CancellationCallback OnCancel;

        internal override void Serve(SemaphoreSlim semaphore)
        {
            semaphore.count--;
            OnTimeout?.Cancel();
            OnCancel?.Remove();
            Task.Succeed(true);
        }
    }

    static class Shared
    {
        internal static readonly Task<bool> Taken = new Task<bool>(TaskStatus.RanToCompletion, true);
    }

    public Task WaitAsync()
    {
        ObjectDisposedException.ThrowIf(isDisposed, this);
        lock (gate) return count > 0 ? TakeForTask() : EnqueueTask().Task;
    }

    public Task WaitAsync(CancellationToken cancellationToken) => WaitAsync(Timeout.Infinite, cancellationToken.Source);
    public Task<bool> WaitAsync(int millisecondsTimeout, CancellationToken cancellationToken = default) => WaitAsync(millisecondsTimeout, cancellationToken.Source);
    public Task<bool> WaitAsync(TimeSpan timeout, CancellationToken cancellationToken = default) => WaitAsync(Timeout.Of(timeout), cancellationToken.Source);

    Task<bool> WaitAsync(int milliseconds, CancellationTokenSource cancellation)
    {
        if (milliseconds < Timeout.Infinite) throw new ArgumentOutOfRangeException("millisecondsTimeout");
        ObjectDisposedException.ThrowIf(isDisposed, this);
        if (cancellation != null && cancellation.IsCancellationRequested) return Task.FromCanceled<bool>(new CancellationToken(cancellation));
        lock (gate)
        {
            if (count > 0) return TakeForTask();
            if (milliseconds == 0) return Task.FromResult(false);
            AsyncTurn turn = EnqueueTask();
            if (milliseconds != Timeout.Infinite || cancellation != null) Limit(turn, milliseconds, cancellation);
            return turn.Task;
        }
    }

    Task<bool> TakeForTask()
    {
        if (--count == 0) handle?.Become(false);
        return Shared.Taken;
    }

    AsyncTurn EnqueueTask()
    {
        var task = new Task<bool>(TaskStatus.WaitingForActivation);
        task.options = TaskCreationOptions.RunContinuationsAsynchronously; // It will be completed under `gate`.
        task.Source = this;
        var turn = new AsyncTurn();
        turn.Task = task;
        Enqueue(turn);
        return turn;
    }

    void Limit(AsyncTurn turn, int milliseconds, CancellationTokenSource cancellation)
    {
        if (milliseconds != Timeout.Infinite) turn.OnTimeout = DelayedAction.Start(() => GiveUp(turn, null), milliseconds);
        turn.OnCancel = cancellation?.Register(() => GiveUp(turn, cancellation));
    }

    // Whoever takes a turn out of the queue completes its task, so a waiter that gives up has been given no permit.
    void GiveUp(AsyncTurn turn, CancellationTokenSource cancelled)
    {
        lock (gate)
        {
            if (!turn.IsQueued) return;
            Unlink(turn);
        }
        turn.OnTimeout?.Cancel();
        turn.OnCancel?.Remove();
        if (cancelled == null) turn.Task.Succeed(false);
        else turn.Task.Cancel(cancelled);
    }
}

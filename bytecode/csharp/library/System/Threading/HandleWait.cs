// HandleWait.cs: one call of WaitOne, WaitAny or WaitAll. A kernel calls this a wait block.
//
// While its thread sleeps, it is in the queue of each of its handles. Those all have the same lock (see WaitHandle.cs),
// which guards `result` too. The thread sleeps on this object's own monitor, so that it can be woken alone.
namespace System.Threading;

[Described("set of wait handles")]
internal sealed class HandleWait
{
    [InternalState, DependsOn] readonly WaitHandle[] handles;
    [InternalState] readonly bool needsAll;
    [InternalState] readonly int thread = Native.BookkeepingId();
    [InternalState] int result = WaitHandle.WaitTimeout; // Once it has succeeded, the index of a handle that it consumed.
    [InternalState] volatile bool isWoken;

    internal HandleWait(WaitHandle[] handles, bool needsAll)
    {
        this.handles = handles;
        this.needsAll = needsAll;
    }

    // These three are called with the handles' lock held, by the waiter or by a thread that has signalled a handle.

    internal bool TryConsume()
    {
        if (needsAll)
        {
            foreach (WaitHandle handle in handles)
                if (!handle.IsSignalledFor(thread)) return false;
            foreach (WaitHandle handle in handles) handle.Consume(thread);
            result = 0;
            return true;
        }
        for (int i = 0; i < handles.Length; i++)
        {
            if (!handles[i].IsSignalledFor(thread)) continue;
            handles[i].Consume(thread);
            result = i;
            return true;
        }
        return false;
    }

    void LeaveQueues()
    {
        foreach (WaitHandle handle in handles) handle.Waits.Remove(this);
    }

    internal void Wake()
    {
        LeaveQueues();
        lock (this)
        {
            isWoken = true;
            Monitor.Pulse(this);
        }
    }

    // The rest are called by the waiting thread.

    // As in .NET, a pending interrupt ends even a wait that would not block.
    internal int Run(long deadline)
    {
        Native.TakeInterrupt();
        bool mayBlock = Timeout.Left(deadline) != 0;
        if (!ConsumeOrEnqueue(mayBlock))
        {
            if (!mayBlock) return WaitHandle.WaitTimeout;
            try
            {
                if (!Sleep(deadline) && TryWithdraw()) return WaitHandle.WaitTimeout;
            }
            catch (ThreadInterruptedException)
            {
                if (TryWithdraw()) throw;
                Thread.CurrentThread.Interrupt(); // The signal came first, so the interrupt is left for the next wait.
            }
        }

        if (!needsAll) return handles[result].NoteAcquired() ? throw new AbandonedMutexException(result, handles[result]) : result;
        bool wasAbandoned = false;
        foreach (WaitHandle handle in handles) wasAbandoned |= handle.NoteAcquired();
        return wasAbandoned ? throw new AbandonedMutexException() : result;
    }

    bool ConsumeOrEnqueue(bool mayBlock)
    {
        handles[0].EnterLock();
        try
        {
            if (TryConsume()) return true;
            if (mayBlock)
                foreach (WaitHandle handle in handles) handle.Waits.Add(this);
            return false;
        }
        finally { handles[0].ExitLock(); }
    }

    bool Sleep(long deadline)
    {
        if (deadline == Timeout.Never)
        {
            Explorer.Tell(Hint.Awaits, 1); // For `syncvm explore`: this thread will block until `isWoken` is true.
            if (isWoken) return true;
        }
        lock (this) return isWoken || Timeout.Wait(this, deadline);
    }

    // Returns false if it is too late to give up, because a signal has been consumed for this wait.
    bool TryWithdraw()
    {
        handles[0].EnterLock();
        try
        {
            LeaveQueues();
            return result == WaitHandle.WaitTimeout;
        }
        finally { handles[0].ExitLock(); }
    }
}

// RegisteredWaitHandle.cs: calling a method on the thread pool whenever a handle is signalled, or a timeout passes.
// A background thread does the waiting, for either the handle or the end of the registration.
namespace System.Threading;

public delegate void WaitOrTimerCallback(object state, bool timedOut);

public static partial class ThreadPool
{
    public static RegisteredWaitHandle RegisterWaitForSingleObject(WaitHandle waitObject, WaitOrTimerCallback callBack, object state,
                                                                   long millisecondsTimeOutInterval, bool executeOnlyOnce)
    {
        if (millisecondsTimeOutInterval < Timeout.Infinite || millisecondsTimeOutInterval > int.MaxValue)
            throw new ArgumentOutOfRangeException("millisecondsTimeOutInterval");
        if (waitObject == null || callBack == null) throw new ArgumentNullException(waitObject == null ? "waitObject" : "callBack");
        return new RegisteredWaitHandle(waitObject, timedOut => callBack(state, timedOut), (int)millisecondsTimeOutInterval, executeOnlyOnce);
    }

    public static RegisteredWaitHandle RegisterWaitForSingleObject(WaitHandle waitObject, WaitOrTimerCallback callBack, object state,
                                                                   TimeSpan timeout, bool executeOnlyOnce) =>
        RegisterWaitForSingleObject(waitObject, callBack, state, Timeout.Of(timeout), executeOnlyOnce);
}

public sealed class RegisteredWaitHandle
{
    [InternalState] readonly ManualResetEvent stop = new ManualResetEvent(false), stopped = new ManualResetEvent(false);
    [InternalState] int unfinished = 1; // One for each callback that has yet to return, and one until Unregister.
    [InternalState] bool isUnregistered;
    [InternalState] WaitHandle whenDrained;

    internal RegisteredWaitHandle(WaitHandle handle, Action<bool> callback, int milliseconds, bool isOnce)
    {
        handle.ThrowIfDisposed();
        WaitHandle[] handles = [stop, handle];
        foreach (WaitHandle each in handles) each.ShareLock();
        ExecutionContext flow = ExecutionContext.Present;
        Thread.StartForLibrary(() =>
        {
            do
            {
                int result = new HandleWait(handles, false).Run(Timeout.Deadline(milliseconds));
                if (result == 0) break;
                Interlocked.Increment(ref unfinished);
                ThreadPool.Queue(timedOut => { callback(timedOut); FinishOne(); }, result == WaitHandle.WaitTimeout, flow);
            }
            while (!isOnce);
            stopped.Set();
        }, ".NET TP Wait", false);
    }

    void FinishOne()
    {
        if (Interlocked.Decrement(ref unfinished) == 0) whenDrained?.Signal();
    }

    // Signals `waitObject`, unless it is null, once every callback has returned.
    public bool Unregister(WaitHandle waitObject)
    {
        if (Interlocked.Exchange(ref isUnregistered, true)) return false;
        whenDrained = waitObject;
        stop.Set();
        stopped.WaitOne();
        FinishOne();
        return true;
    }
}

// EventWaitHandle.cs: a wait handle that is a flag.
//
// A manual-reset event is like a door: it lets every thread through until it is reset. An auto-reset event is like a
// turnstile: each Set lets one through. It does not count, so two Sets with no waiter are the same as one.
namespace System.Threading;

public enum EventResetMode { AutoReset, ManualReset }

[Described("event")]
public class EventWaitHandle : WaitHandle
{
    [InternalState] readonly bool resetsItself;
    bool isSet;

    public EventWaitHandle(bool initialState, EventResetMode mode)
    {
        if (mode != EventResetMode.AutoReset && mode != EventResetMode.ManualReset) throw new ArgumentException("There is no such mode.", "mode");
        isSet = initialState;
        resetsItself = mode == EventResetMode.AutoReset;
    }

    internal override bool IsSignalledFor(int thread) => isSet;
    internal override void Consume(int thread) => isSet = !resetsItself;
    internal override void Signal() => Set();

    public bool Set()
    {
        ThrowIfDisposed();
        Become(true);
        return true;
    }

    public bool Reset()
    {
        ThrowIfDisposed();
        Become(false);
        return true;
    }

    internal void Become(bool state) // Sets or resets the event, even if it has been disposed of.
    {
        EnterLock();
        try
        {
            isSet = state;
            ServeWaiters();
        }
        finally { ExitLock(); }
    }
}

public sealed class AutoResetEvent : EventWaitHandle
{
    public AutoResetEvent(bool initialState) : base(initialState, EventResetMode.AutoReset) { }
}

public sealed class ManualResetEvent : EventWaitHandle
{
    public ManualResetEvent(bool initialState) : base(initialState, EventResetMode.ManualReset) { }
}

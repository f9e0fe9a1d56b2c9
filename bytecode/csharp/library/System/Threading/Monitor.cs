// Monitor.cs: the lock that every object has. Most methods here compile to a single instruction. The monitors themselves
// are implemented in C, in sync/.
namespace System.Threading;

[ActsForCaller] public static class Monitor
{
    [Instruction("monenter")] public static extern void Enter(object obj);
    [Instruction("monexit")] public static extern void Exit(object obj);
    [Instruction("montryenter")] public static extern bool TryEnter(object obj, int millisecondsTimeout = 0);
    [Instruction("monheld")] public static extern bool IsEntered(object obj);
    [Instruction("monwait")] public static extern bool Wait(object obj, int millisecondsTimeout = Timeout.Infinite);
    [Instruction("monpulse")] public static extern void Pulse(object obj);
    [Instruction("monpulseall")] public static extern void PulseAll(object obj);

    public static extern long LockContentionCount { [Instruction("call", Native.ContentionCount)] get; }

    public static bool TryEnter(object obj, TimeSpan timeout) => TryEnter(obj, Timeout.Of(timeout));
    public static bool Wait(object obj, TimeSpan timeout) => Wait(obj, Timeout.Of(timeout));
    public static bool Wait(object obj, int millisecondsTimeout, bool exitContext) => Wait(obj, millisecondsTimeout);
    public static bool Wait(object obj, TimeSpan timeout, bool exitContext) => Wait(obj, timeout);

    public static void Enter(object obj, ref bool lockTaken)
    {
        RequireFalse(lockTaken);
        Enter(obj);
        lockTaken = true;
    }

    public static void TryEnter(object obj, int millisecondsTimeout, ref bool lockTaken)
    {
        RequireFalse(lockTaken);
        lockTaken = TryEnter(obj, millisecondsTimeout);
    }

    public static void TryEnter(object obj, ref bool lockTaken) => TryEnter(obj, 0, ref lockTaken);
    public static void TryEnter(object obj, TimeSpan timeout, ref bool lockTaken) => TryEnter(obj, Timeout.Of(timeout), ref lockTaken);

    static void RequireFalse(bool lockTaken)
    {
        if (lockTaken) throw new ArgumentException("It must be false before the call.", "lockTaken");
    }

    // The compiler calls this to enter each `lock` in the library. If the thread is interrupted
    // while it waits, it waits again, and then interrupts itself so that the interrupt stays
    // pending.
    internal static void EnterUninterrupted(object obj)
    {
        try
        {
            Enter(obj);
        }
        catch (ThreadInterruptedException)
        {
            EnterUninterrupted(obj);
            Thread.CurrentThread.Interrupt();
        }
    }
}

// Monitor.cs: Monitor, Interlocked, Volatile and Timeout. Most methods here compile to a single
// instruction. The monitors themselves are implemented in C, in sync/.
namespace System.Threading
{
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

    [ActsForCaller] public static class Interlocked
    {
        [Instruction("atomicadd")] public static extern int Add(ref int location, int value);
        [Instruction("atomicadd")] public static extern long Add(ref long location, long value);
        [Instruction("atomicswap")] public static extern T Exchange<T>(ref T location, T value);
        [Instruction("atomiccas")] public static extern T CompareExchange<T>(ref T location, T value, T comparand);
        [Instruction("fence")] public static extern void MemoryBarrier();

        public static int Increment(ref int location) => Add(ref location, 1);
        public static int Decrement(ref int location) => Add(ref location, -1);
        public static long Increment(ref long location) => Add(ref location, 1);
        public static long Decrement(ref long location) => Add(ref location, -1);
        public static long Read(ref long location) => CompareExchange(ref location, 0, 0);
    }

    [ActsForCaller] public static class Volatile
    {
        [Instruction("ldvolatile")] public static extern T Read<T>(ref T location);
        [Instruction("stvolatile")] public static extern void Write<T>(ref T location, T value);
    }

    [ActsForCaller, TimesWaits] public static class Timeout
    {
        public const int Infinite = -1;
        internal const long Never = long.MaxValue;

        public static TimeSpan InfiniteTimeSpan => TimeSpan.FromMilliseconds(Infinite);

        // Converts a TimeSpan to a timeout in milliseconds.
        internal static int Of(TimeSpan timeout)
        {
            long milliseconds = (long)timeout.TotalMilliseconds;
            if (milliseconds < Infinite || milliseconds > int.MaxValue) throw new ArgumentOutOfRangeException("timeout");
            return (int)milliseconds;
        }

        // Converts a timeout to the clock time, in nanoseconds, at which it ends. A thread may wake
        // many times before its condition holds, and must not start the whole timeout again each time.
        internal static long Deadline(int milliseconds)
        {
            if (milliseconds < Infinite) throw new ArgumentOutOfRangeException("millisecondsTimeout");
            return milliseconds == Infinite ? Never : After(milliseconds);
        }

        internal static long After(long milliseconds) => Native.NowNs() + milliseconds * 1000000L;

        // The milliseconds until the deadline, rounded up; 0 if it has passed; or Infinite.
        internal static int Left(long deadline) =>
            deadline == Never ? Infinite : (int)Math.Clamp((deadline - Native.NowNs() + 999999) / 1000000, 0, int.MaxValue);

        // Monitor.Wait with a deadline. If that has passed, it returns false without releasing the
        // lock.
        internal static bool Wait(object gate, long deadline)
        {
            int left = Left(deadline);
            return left != 0 && Monitor.Wait(gate, left);
        }

        // As Wait, but it throws if the token is cancelled. Cancelling pulses the gate, so call this in a loop.
        internal static bool Wait(object gate, long deadline, CancellationTokenSource cancellation)
        {
            if (cancellation == null) return Wait(gate, deadline);
            CancellationCallback callback = cancellation.Register(() => PulseAll(gate));
            try
            {
                cancellation.ThrowIfCancelled();
                return Wait(gate, deadline);
            }
            finally
            {
                callback.Remove();
            }
        }

        static void PulseAll(object gate)
        {
            lock (gate) Monitor.PulseAll(gate);
        }
    }
}

// Timeout.cs: the timeouts of waits. The library's own blocking methods all wait through this class.
namespace System.Threading;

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
    internal static int Left(long deadline)
    {
        if (deadline == Never) return Infinite;
        long left = (deadline - Native.NowNs() + 999999) / 1000000;
        return left < 0 ? 0 : left > int.MaxValue ? int.MaxValue : (int)left;
    }

    // Monitor.Wait with a deadline. If that has passed, it returns false without releasing the
    // lock.
    internal static bool Wait(object gate, long deadline)
    {
        int left = Left(deadline);
        return left != 0 && Monitor.Wait(gate, left);
    }

    // As Wait, but it throws if the source is cancelled. Cancelling pulses the gate, so call this in a loop.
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

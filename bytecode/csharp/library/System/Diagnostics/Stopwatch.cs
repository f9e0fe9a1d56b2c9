// Stopwatch.cs: measuring elapsed time with the monotonic clock. A stopwatch's tick is a nanosecond, as in .NET on
// Linux, while a TimeSpan's is a hundred.
namespace System.Diagnostics;

public class Stopwatch
{
    public static readonly long Frequency = 1000000000;
    public static readonly bool IsHighResolution = true;

    long earlierNs, startedNs; // The time counted before the last Start, and the clock at that Start.
    bool isRunning;

    public static long GetTimestamp() => Native.NowNs();
    public static TimeSpan GetElapsedTime(long startingTimestamp) => GetElapsedTime(startingTimestamp, GetTimestamp());

    public static TimeSpan GetElapsedTime(long startingTimestamp, long endingTimestamp) =>
        new TimeSpan((endingTimestamp - startingTimestamp) / TimeSpan.NanosecondsPerTick);

    public static Stopwatch StartNew()
    {
        var watch = new Stopwatch();
        watch.Start();
        return watch;
    }

    public bool IsRunning => isRunning;
    public long ElapsedTicks => earlierNs + (isRunning ? Native.NowNs() - startedNs : 0);
    public long ElapsedMilliseconds => ElapsedTicks / 1000000;
    public TimeSpan Elapsed => GetElapsedTime(0, ElapsedTicks);

    public override string ToString() => Elapsed.ToString();

    public void Start()
    {
        if (!isRunning) startedNs = Native.NowNs();
        isRunning = true;
    }

    public void Stop()
    {
        earlierNs = ElapsedTicks;
        isRunning = false;
    }

    public void Reset()
    {
        earlierNs = 0;
        isRunning = false;
    }

    public void Restart()
    {
        Reset();
        Start();
    }
}

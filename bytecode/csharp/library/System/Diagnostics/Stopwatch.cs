// Stopwatch.cs: measuring elapsed time with the monotonic clock.
namespace System.Diagnostics;

public class Stopwatch
{
    long earlierNs, startedNs; // The time counted before the last Start, and the clock at that Start.
    bool isRunning;

    public static Stopwatch StartNew()
    {
        var watch = new Stopwatch();
        watch.Start();
        return watch;
    }

    long ElapsedNs => earlierNs + (isRunning ? Native.NowNs() - startedNs : 0);
    public long ElapsedMilliseconds => ElapsedNs / 1000000;

    public void Start()
    {
        if (!isRunning) startedNs = Native.NowNs();
        isRunning = true;
    }

    public void Stop()
    {
        earlierNs = ElapsedNs;
        isRunning = false;
    }

    public void Restart()
    {
        earlierNs = 0;
        isRunning = false;
        Start();
    }
}

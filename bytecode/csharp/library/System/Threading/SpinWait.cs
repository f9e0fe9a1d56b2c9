// SpinWait.cs: waiting by trying again and again, with exponential backoff.
//
// To spin is cheaper than to sleep if the wait is very short and the other thread is running on another core. So each
// pause is twice as long as the last, for a few rounds. After that the thread offers its core to others, and at last sleeps.
namespace System.Threading;

public struct SpinWait
{
    const int SpinsBeforeYield = 10, SpinsBeforeSleep = 20;

    [InternalState] int count;
    [ThreadStatic] static bool isCountRead; // Under `syncvm explore`: this thread has read Count, so it must stay exact.

    public int Count
    {
        get
        {
            if (Native.IsExplored()) isCountRead = true;
            return count;
        }
    }

    public bool NextSpinWillYield => count >= SpinsBeforeYield || Environment.ProcessorCount == 1;
    public void Reset() => count = 0;
    public void SpinOnce() => SpinOnce(SpinsBeforeSleep);

    // A threshold of -1 means never to sleep.
    public void SpinOnce(int sleep1Threshold)
    {
        if (sleep1Threshold < -1) throw new ArgumentOutOfRangeException("sleep1Threshold");
        if (!NextSpinWillYield) Thread.SpinWait(1 << Math.Min(count, 6));
        else if (sleep1Threshold == -1 || count < Math.Max(sleep1Threshold, SpinsBeforeYield)) Thread.Yield();
        else Thread.Sleep(1);
        // Under `syncvm explore`, stop counting once the count changes nothing, so that the search sees a spin loop's state repeat.
        if (count >= Math.Max(sleep1Threshold, SpinsBeforeYield) && Native.IsExplored() && !isCountRead) return;
        count = count == int.MaxValue ? SpinsBeforeYield : count + 1;
    }

    public static void SpinUntil(Func<bool> condition) => SpinUntil(condition, Timeout.Infinite);
    public static bool SpinUntil(Func<bool> condition, TimeSpan timeout) => SpinUntil(condition, Timeout.Of(timeout));

    // This loop keeps no count, so `syncvm explore` can see that one more round would change nothing.
    public static bool SpinUntil(Func<bool> condition, int millisecondsTimeout)
    {
        long deadline = Timeout.Deadline(millisecondsTimeout);
        if (condition == null) throw new ArgumentNullException("condition");
        while (!condition())
        {
            if (Timeout.Left(deadline) == 0) return false;
            Thread.Sleep(0);
        }
        return true;
    }
}

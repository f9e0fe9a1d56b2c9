// ParallelLoopState.cs: how an iteration (a *round*) ends its parallel loop early, the loop's options, and its result.
//
// Neither Stop nor Break interrupts a round that has begun. After Stop, no more rounds start. After Break, those with a
// lower index still do, so everything is done that a plain loop would have done, and perhaps more.
namespace System.Threading.Tasks;

// Each thread that works on a loop (a *runner*) has one, which only that thread changes.
public class ParallelLoopState
{
    [InternalState] internal ParallelLoop Loop;
    [InternalState] internal int Number; // The calling thread is runner 0.
    [InternalState] internal Task Task;
    [InternalState] internal ParallelLoopState Successor; // The runner that this one queued.
    [InternalState] internal Exception Failure;
    [InternalState] internal long Index, End; // The present round, and the end of its chunk.
    [InternalState] internal int ChunkSize;

    internal ParallelLoopState() { }

    // Moves on to this runner's next round, and returns false if there is none.
    internal bool Next() => (++Index < End && (Loop.Ending == 0 || !Loop.Skips(Index))) || Loop.TakeMore(this);

    public bool IsStopped => (Loop.Ending & ParallelLoop.Stopped) != 0;
    public bool IsExceptional => (Loop.Ending & ParallelLoop.Failed) != 0;
    public bool ShouldExitCurrentIteration => Loop.Skips(Index);
    public long? LowestBreakIteration => Loop.LowestBreak;

    public void Stop()
    {
        if (!Loop.End(ParallelLoop.Stopped, ParallelLoop.Broken)) throw new InvalidOperationException("A loop cannot Stop after a Break.");
    }

    public void Break()
    {
        if (!Loop.End(ParallelLoop.Broken, ParallelLoop.Stopped)) throw new InvalidOperationException("A loop cannot Break after a Stop.");
        Loop.BreakAt(Index);
    }
}

public struct ParallelLoopResult
{
    internal ParallelLoopResult(bool isCompleted, long? lowestBreakIteration)
    {
        IsCompleted = isCompleted;
        LowestBreakIteration = lowestBreakIteration;
    }

    public bool IsCompleted { get; }
    public long? LowestBreakIteration { get; }
}

public class ParallelOptions
{
    const int NoLimit = -1;

    int limit = NoLimit;

    public CancellationToken CancellationToken { get; set; }
    public TaskScheduler TaskScheduler { get => TaskScheduler.Default; set { } }

    public int MaxDegreeOfParallelism
    {
        get => limit;
        set => limit = value > 0 || value == NoLimit ? value : throw new ArgumentOutOfRangeException("MaxDegreeOfParallelism");
    }

    internal int ExpectedRunners => limit == NoLimit ? Environment.ProcessorCount : limit;
}

// ParallelLoop.cs: sharing the iterations (*rounds*) of one loop among threads.
//
// The calling thread is the first *runner*. Each runner, once it has some work and sees that there is more, queues one
// more runner for the pool. So a loop spreads to as many threads as are free, and needs none: the caller can do it all.
//
//     caller --queues--> runner 2 --queues--> runner 3
//
// Runners come back for more work until there is none. At the end, the caller goes down the chain and waits for each.
namespace System.Threading.Tasks;

[Described("parallel loop")]
internal abstract class ParallelLoop
{
    // The reasons to end early. Only a break lets further rounds start: those with a lower index.
    internal const int Failed = 1, Broken = 2, Stopped = 4, Cancelled = 8;

    [InternalState] internal volatile int Ending;
    [InternalState] long lowestBreak = long.MaxValue;
    [InternalState, DependsOn] Task awaited;
    [InternalState] Action<ParallelLoopState> work;
    [InternalState] int mostRunners;

    // Gives the runner its next rounds, from Index up to End, and returns false if there are none.
    protected abstract bool Take(ParallelLoopState runner, out bool mayHaveMore);

    protected virtual ParallelLoopState NewRunner() => new ParallelLoopState();

    // Each runner that gets a round calls `work` once, which is to do that round and then call Next for more.
    internal ParallelLoopResult Run(ParallelOptions options, Action<ParallelLoopState> work)
    {
        this.work = work;
        mostRunners = options.MaxDegreeOfParallelism;
        CancellationTokenSource cancellation = options.CancellationToken.Source;
        cancellation?.ThrowIfCancelled();
        CancellationCallback callback = cancellation?.Register(() => End(Cancelled, 0));
        List<Exception> failures = null;
        try
        {
            for (ParallelLoopState runner = Prepare(0); runner != null; runner = runner.Successor)
            {
                Finish(runner.Task);
                if (runner.Failure != null) (failures ??= new List<Exception>()).Add(runner.Failure);
            }
        }
        finally
        {
            callback?.Remove();
        }

        if (failures != null) Throw(failures, cancellation);
        int ending = Ending;
        if ((ending & Cancelled) != 0) cancellation.ThrowIfCancelled();
        return new ParallelLoopResult(ending == 0, ending == Broken ? LowestBreak : null);
    }

    // If no worker has begun the task, this thread runs it. That is how the caller comes to be the first runner.
    void Finish(Task task)
    {
        awaited = task;
        task.Execute(ThreadContext.Current);
        task.Block(Timeout.Infinite, null);
    }

    // Exceptions are wrapped, unless they all report the cancellation of the loop's own token.
    internal static void Throw(List<Exception> failures, CancellationTokenSource cancellation)
    {
        if (cancellation != null && cancellation.IsCancellationRequested &&
            failures.TrueForAll(each => each is OperationCanceledException stop && stop.CancellationToken.Source == cancellation))
            Native.Rethrow(failures[0]);
        throw new AggregateException(failures);
    }

    // The runners

    ParallelLoopState Prepare(int number)
    {
        ParallelLoopState runner = NewRunner();
        runner.Loop = this;
        runner.Number = number;
        runner.Task = new Task(TaskStatus.WaitingToRun);
        runner.Task.Prepare((Action)(() => Serve(runner)), null, null, 0);
        return runner;
    }

    void Serve(ParallelLoopState runner)
    {
        try
        {
            if (!MayGoOn || !Take(runner, out bool mayHaveMore)) return;
            if (mayHaveMore && runner.Number + 1 != mostRunners) (runner.Successor = Prepare(runner.Number + 1)).Task.Queue();
            work(runner);
        }
        catch (Exception e)
        {
            runner.Failure = e;
            End(Failed, 0);
        }
    }

    internal bool TakeMore(ParallelLoopState runner) => MayGoOn && Take(runner, out _);

    // Ending early

    bool MayGoOn => (Ending & ~Broken) == 0;
    internal long? LowestBreak => Volatile.Read(ref lowestBreak) is var index && index != long.MaxValue ? index : null;
    internal bool Skips(long index) => Ending is var ending && ending != 0 && (ending != Broken || index > Volatile.Read(ref lowestBreak));

    // Returns false, and does nothing, if the loop is already ending for the reason `unless`.
    internal bool End(int reason, int unless)
    {
        while (true)
        {
            int seen = Ending;
            if ((seen & unless) != 0) return false;
            if (Interlocked.CompareExchange(ref Ending, seen | reason, seen) == seen) return true;
        }
    }

    internal void BreakAt(long index)
    {
        long seen = Volatile.Read(ref lowestBreak);
        while (index < seen && Interlocked.CompareExchange(ref lowestBreak, index, seen) != seen) seen = Volatile.Read(ref lowestBreak);
    }
}

// A loop over numbers. They are cut into a part for each core, and each runner starts in a part of its own, which is why
// the rounds come out of order. It takes a longer chunk each time, so that short rounds seldom need the lock.
internal sealed class RangeLoop : ParallelLoop
{
    internal const int UsualChunk = 16;

    readonly object gate = new object();
    readonly long[] next, ends; // What is left of each part.
    readonly int longestChunk;
    int partsLeft;

    // The range must not be empty.
    internal RangeLoop(long from, long to, int mostParts, int longestChunk)
    {
        this.longestChunk = longestChunk;
        ulong count = (ulong)(to - from), parts = Math.Min(count, (ulong)Math.Min(mostParts, 1024));
        partsLeft = (int)parts;
        next = new long[partsLeft];
        ends = new long[partsLeft];
        for (int i = 0; i < partsLeft; i++)
        {
            next[i] = i == 0 ? from : ends[i - 1];
            ends[i] = i == partsLeft - 1 ? to : next[i] + (long)(count / parts);
        }
    }

    protected override bool Take(ParallelLoopState runner, out bool mayHaveMore)
    {
        runner.ChunkSize = Math.Clamp(2 * runner.ChunkSize, 1, longestChunk);
        lock (gate)
        {
            for (int part = runner.Number % next.Length; partsLeft > 0; part = (part + 1) % next.Length)
            {
                long start = next[part], end = ends[part];
                if (start == end) continue;
                bool isWanted = !Skips(start);
                if (isWanted && (ulong)(end - start) > (ulong)runner.ChunkSize) end = start + runner.ChunkSize;
                else partsLeft--;
                next[part] = end;
                if (!isWanted) continue;
                runner.Index = start;
                runner.End = end;
                mayHaveMore = partsLeft > 0;
                return true;
            }
            return mayHaveMore = false;
        }
    }
}

// A loop over a sequence that can only be read in order. The runners take turns at its one enumerator.
internal sealed class SequenceLoop<T> : ParallelLoop
{
    sealed class Runner : ParallelLoopState
    {
        [InternalState] internal T Item;
    }

    readonly object gate = new object();
    readonly IEnumerator<T> items;
    long takenCount;
    bool isAtEnd;

    internal SequenceLoop(IEnumerator<T> items) => this.items = items;

    internal static T ItemOf(ParallelLoopState runner) => ((Runner)runner).Item;
    protected override ParallelLoopState NewRunner() => new Runner();

    protected override bool Take(ParallelLoopState runner, out bool mayHaveMore)
    {
        mayHaveMore = true;
        lock (gate)
        {
            // As in .NET, a runner tests the index of its last round and not its next, so it may do one more after its own Break.
            if (isAtEnd || Skips(runner.End > 0 ? runner.End - 1 : takenCount)) return false;
            isAtEnd = true; // It stays so if the enumerator throws.
            if (!items.MoveNext()) return false;
            ((Runner)runner).Item = items.Current;
            isAtEnd = false;
            runner.Index = takenCount++;
            runner.End = takenCount;
            return true;
        }
    }
}

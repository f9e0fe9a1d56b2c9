// parallel.cs SEED THREADS: parallel loops of random sizes and limits, some nested, and some broken off.
// Each round must run once, or after a Break at most once, and the loop must return only when all have ended.
using System.Diagnostics;

var random = new Random(int.Parse(args[0]));
int threads = int.Parse(args[1]);
ThreadPool.SetMinThreads(threads, 1);

for (int loop = 0; loop < 200; loop++)
{
    int[] runs = new int[random.Next(300)];
    int limit = random.Next(1, threads + 1), breakFrom = random.Next(2) == 0 ? runs.Length : random.Next(runs.Length);
    var options = new ParallelOptions { MaxDegreeOfParallelism = limit };
    int inside = 0, counted = 0;

    int Round(int index, ParallelLoopState state, int count)
    {
        Debug.Assert(Interlocked.Increment(ref inside) <= limit, "the limit holds");
        if (index % 100 == 7) Parallel.Invoke(() => { }, () => Interlocked.Increment(ref runs[index]), () => Thread.Yield());
        else Interlocked.Increment(ref runs[index]);
        if (index >= breakFrom) state.Break();
        Interlocked.Decrement(ref inside);
        return count + 1;
    }

    void Finish(int count) => Interlocked.Add(ref counted, count);

    IEnumerable<int> indexes = Enumerable.Range(0, runs.Length).Where(_ => true);
    ParallelLoopResult result = loop % 2 == 0 ? Parallel.For(0, runs.Length, options, () => 0, Round, Finish)
                                              : Parallel.ForEach(indexes, options, () => 0, Round, Finish);
    Debug.Assert(inside == 0 && counted == runs.Sum(), "every runner has ended, and handed in its local");
    Debug.Assert(runs.All(times => times <= 1) && runs.Take(breakFrom + 1).All(times => times == 1), "each round runs once");
    Debug.Assert((result.LowestBreakIteration ?? runs.Length) == breakFrom, "the lowest break counts");

    int[] awaited = new int[runs.Length / 10];
    await Parallel.ForEachAsync(indexes.Take(awaited.Length), options, async (index, _) =>
    {
        await Task.Yield();
        Interlocked.Increment(ref awaited[index]);
    });
    Debug.Assert(awaited.All(times => times == 1), "each async round runs once");
}

// Parallel's overloads, limits and argument checks, its partitioners, and ForEachAsync.
using System.Collections.Concurrent;

void Try(string label, Action action)
{
    try { action(); Console.WriteLine($"{label}: fine"); }
    catch (AggregateException e) { Console.WriteLine($"{label}: wrapped {string.Join(" ", e.InnerExceptions.Select(x => x.GetType().Name))}"); }
    catch (Exception e) { Console.WriteLine($"{label}: {e.GetType().Name}"); }
}
IEnumerable<int> Numbers(int count, bool fails = false)
{
    try
    {
        for (int i = 0; i < count; i++) yield return i;
        if (fails) throw new FormatException();
    }
    finally { Console.WriteLine("  the source is closed"); }
}

var alone = new ParallelOptions { MaxDegreeOfParallelism = 1 };
Thread caller = Thread.CurrentThread;
Parallel.For(-1, 3, alone, i => Console.WriteLine($"{i}: on the caller {Thread.CurrentThread == caller}, in a task {Task.CurrentId != null}"));
ParallelLoopResult result = Parallel.ForEach(Numbers(9), alone, (n, state) =>
{
    if (n == 1) state.Break();
    Console.WriteLine($"{n}: {state.LowestBreakIteration} {state.ShouldExitCurrentIteration} {state.IsStopped} {state.IsExceptional}");
});
Console.WriteLine($"{result.IsCompleted} {result.LowestBreakIteration}");

long total = 0;
Parallel.For(long.MaxValue - 40, long.MaxValue, n => Interlocked.Add(ref total, long.MaxValue - n));
Parallel.For(int.MaxValue - 40, int.MaxValue, n => Interlocked.Add(ref total, int.MaxValue - n));
Console.WriteLine($"at the limits: {total}, {Parallel.For(0, long.MaxValue, (n, state) => { if (n >= 50) state.Break(); }).LowestBreakIteration}");
total = 0;
Parallel.ForEach("abc".ToCharArray(), () => 0L, (letter, state, index, sum) => sum + letter * index, sum => Interlocked.Add(ref total, sum));
Console.WriteLine($"with an index and a local: {total}");

var pieces = new ConcurrentBag<Tuple<int, int>>();
Parallel.ForEach(Partitioner.Create(0, 10, 4), pieces.Add);
Console.WriteLine(string.Join(" ", pieces.OrderBy(piece => piece.Item1)));
total = 0;
Parallel.ForEach(Partitioner.Create(0L, 1000L), (range, state) => Interlocked.Add(ref total, range.Item2 - range.Item1));
Parallel.ForEach(Partitioner.Create(Numbers(5), EnumerablePartitionerOptions.NoBuffering), n => Interlocked.Add(ref total, n));
Console.WriteLine($"partitioned: {total}");

var meeting = new CountdownEvent(2);
Parallel.For(0, 2, _ => { meeting.Signal(); meeting.Wait(); });
Console.WriteLine("two rounds ran at once");

Try("the source throws", () => Parallel.ForEach(Numbers(3, true), _ => { }));
Try("localInit throws", () => Parallel.For(0, 3, alone, () => int.Parse("x"), (i, state, local) => local, _ => { }));
Try("Stop after Break", () => Parallel.For(0, 1, (i, state) => { state.Break(); state.Stop(); }));
Try("another token", () => Parallel.For(0, 1, _ => throw new OperationCanceledException()));
Try("empty and cancelled", () => Parallel.For(0, 0, new ParallelOptions { CancellationToken = new CancellationToken(true) }, _ => { }));
Try("no threads", () => new ParallelOptions { MaxDegreeOfParallelism = 0 });
Try("no body", () => Parallel.For(0, 0, (Action<int>)null));
Try("a null action", () => Parallel.Invoke(() => { }, null));
Try("no actions", () => Parallel.Invoke());
Try("Invoke goes on", () => Parallel.Invoke(alone, () => throw new FormatException(), () => Console.WriteLine("  second")));

int inside = 0;
var allInside = new TaskCompletionSource();
total = 0;
await Parallel.ForEachAsync(Numbers(20), new ParallelOptions { MaxDegreeOfParallelism = 5 }, async (n, token) =>
{
    int now = Interlocked.Increment(ref inside);
    if (now == 5) allInside.TrySetResult();
    await allInside.Task;
    Interlocked.Add(ref total, now <= 5 ? n : 1000);
    Interlocked.Decrement(ref inside);
});
Console.WriteLine($"ForEachAsync, five at a time: {total}");
Task failing = Parallel.ForEachAsync([0, 1], new ParallelOptions { MaxDegreeOfParallelism = 2 }, async (n, token) =>
{
    if (n == 1) throw new FormatException();
    await Task.Delay(Timeout.Infinite, token);
});
Try("a failure cancels the others", failing.Wait);
var source = new CancellationTokenSource();
Task stopped = Parallel.ForEachAsync([0, 1, 2], source.Token, async (n, token) => { source.Cancel(); await Task.Yield(); });
Try("cancelled", stopped.Wait);
Console.WriteLine($"{failing.Status} {stopped.Status}");

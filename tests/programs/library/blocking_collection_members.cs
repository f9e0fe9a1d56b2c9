// BlockingCollection's misuse, its tokens, and waiting for any of several.
using System.Collections.Concurrent;

void Try(string label, Func<object> action)
{
    try { Console.WriteLine($"{label}: {action()}"); }
    catch (Exception e) { Console.WriteLine($"{label}: {e.GetType().Name}"); }
}

var cancelled = new CancellationToken(true);
Try("no room at all", () => new BlockingCollection<int>(0));
Try("too full already", () => new BlockingCollection<int>(new ConcurrentQueue<int>([1, 2]), 1));
var under = new ConcurrentQueue<int>([1, 2]);
var over = new BlockingCollection<int>(under, 2);
Try("full", () => over.TryAdd(3, TimeSpan.Zero));
Try("bad timeout", () => over.TryTake(out _, -2));
Try("the token comes first", () => over.Take(cancelled));
Try("foreach takes nothing", () => $"{string.Join(" ", over)}, {over.Count}");
under.Clear();
Try("changed behind its back", () => over.Take());

var done = new BlockingCollection<int> { 1 };
done.CompleteAdding();
done.CompleteAdding();
Try("consuming, cancelled", () => done.GetConsumingEnumerable(cancelled).Count());
done.Take();
Try("consuming, cancelled and completed", () => done.GetConsumingEnumerable(cancelled).Count());

var disposed = new BlockingCollection<int>();
disposed.Dispose();
disposed.Dispose();
Try("disposed Count", () => disposed.Count);
Try("disposed TryAdd", () => disposed.TryAdd(1));
Try("disposed Take", () => disposed.Take());

BlockingCollection<int>[] both = [new(1), new(1)];
Try("AddToAny", () => $"{BlockingCollection<int>.AddToAny(both, 10)} {BlockingCollection<int>.AddToAny(both, 20)}");
Try("all full", () => BlockingCollection<int>.TryAddToAny(both, 30, 5));
Task<int> adder = Task.Run(() => BlockingCollection<int>.AddToAny(both, 30));
Try("room in the second", () => $"{both[1].Take()} {adder.Result}");
for (int i = 0; i < 3; i++) Try("TryTakeFromAny", () => $"{BlockingCollection<int>.TryTakeFromAny(both, out int n)} {n}");
Try("cancelled", () => BlockingCollection<int>.TakeFromAny(both, out _, new CancellationTokenSource(5).Token));
both[0].CompleteAdding();
Try("one is completed", () => BlockingCollection<int>.AddToAny(both, 1));
Task<string> taker = Task.Run(() => $"{BlockingCollection<int>.TakeFromAny(both, out int n)} {n}");
both[1].Add(40);
Try("TakeFromAny", () => taker.Result);
both[1].CompleteAdding();
Try("all are completed", () => BlockingCollection<int>.TakeFromAny(both, out _));
Try("trying then", () => BlockingCollection<int>.TryTakeFromAny(both, out _, Timeout.Infinite));
Try("none", () => BlockingCollection<int>.TakeFromAny([], out _));
Try("no bound is preferred", () => BlockingCollection<int>.AddToAny([new(1), new()], 1));

var growing = new BlockingCollection<(int, int)>();
for (int i = 0; i < 20; i++)
{
    growing.Add((i, -i));
    if (i % 3 == 0) growing.Take();
}
Try("the order is kept as it grows", () => string.Join("", growing.ToArray()));

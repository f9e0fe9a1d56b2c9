// blocking_collection.cs SEED THREADS: producers and consumers share two small buffers, and wait in every way that there is.
// Every item must arrive once, and the bound must hold. A lost wake-up ends in a deadlock.
using System.Collections.Concurrent;
using System.Diagnostics;

int seed = int.Parse(args[0]), threads = int.Parse(args[1]), each = 4000 / threads, capacity = 1 + seed % 4;
BlockingCollection<int>[] buffers = [new(capacity), new(new ConcurrentStack<int>(), capacity)];
int[] arrived = new int[threads * each];

List<Thread> Start(int count, Action<int, Random> body)
{
    var started = Enumerable.Range(0, count).Select(id => new Thread(() => body(id, new Random(seed * 1000 + id)))).ToList();
    started.ForEach(thread => thread.Start());
    return started;
}

void Arrive(int item)
{
    Interlocked.Increment(ref arrived[item]);
    Debug.Assert(buffers[item % 2].Count <= capacity, "the bound holds");
}

bool Impatiently(Func<CancellationToken, bool> wait)
{
    using var patience = new CancellationTokenSource(1);
    try { return wait(patience.Token); }
    catch (OperationCanceledException) { return false; }
}

List<Thread> producers = Start(threads, (id, random) =>
{
    for (int item = id * each; item < (id + 1) * each; item++)
    {
        BlockingCollection<int> buffer = buffers[random.Next(2)];
        bool isIn = random.Next(4) switch
        {
            0 => buffer.TryAdd(item, random.Next(2)),
            1 => Impatiently(token => buffer.TryAdd(item, Timeout.Infinite, token)),
            2 => BlockingCollection<int>.AddToAny(buffers, item) >= 0,
            _ => false,
        };
        if (!isIn) buffer.Add(item);
    }
});
List<Thread> consumers = Start(threads + 2, (id, random) =>
{
    int item = 0;
    BlockingCollection<int> buffer = buffers[id % 2];
    if (id < 2)
        foreach (int next in buffer.GetConsumingEnumerable()) Arrive(next);
    else if (id % 3 == 2)
        while (BlockingCollection<int>.TryTakeFromAny(buffers, out item, Timeout.Infinite) >= 0) Arrive(item);
    else
        while (!buffer.IsCompleted)
            if (Impatiently(token => buffer.TryTake(out item, random.Next(3), token))) Arrive(item);
});

producers.ForEach(thread => thread.Join());
foreach (BlockingCollection<int> buffer in buffers) buffer.CompleteAdding();
consumers.ForEach(thread => thread.Join());
Debug.Assert(arrived.All(times => times == 1), "each item arrives once");

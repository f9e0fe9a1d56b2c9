// concurrent_collections.cs SEED THREADS: threads add to and take from a queue, a stack and a bag, and look at snapshots.
// Every item must come out exactly once, and whole. The queue must also keep each producer's order.
using System.Collections.Concurrent;
using System.Diagnostics;

int seed = int.Parse(args[0]), threads = int.Parse(args[1]), each = 20000 / threads;

Load(new ConcurrentQueue<Item>(), keepsOrder: true);
Load(new ConcurrentStack<Item>(), keepsOrder: false);
Load(new ConcurrentBag<Item>(), keepsOrder: false);

void Load(IProducerConsumerCollection<Item> collection, bool keepsOrder)
{
    int[] taken = new int[threads * each];

    bool Take(int[] lastSeen)
    {
        if (!collection.TryTake(out Item item)) return false;
        Debug.Assert(item.Negated == -item.Number, "an item is not torn");
        Debug.Assert(!keepsOrder || item.Number >= lastSeen[item.Number / each], "one producer's items stay in order");
        lastSeen[item.Number / each] = item.Number;
        Interlocked.Increment(ref taken[item.Number]);
        return true;
    }

    var workers = Enumerable.Range(0, threads).Select(id => new Thread(() =>
    {
        var random = new Random(seed * 1000 + id);
        int[] lastSeen = new int[threads];
        for (int number = id * each; number < (id + 1) * each; number++)
        {
            collection.TryAdd(new Item(number, -number));
            for (int takes = random.Next(3); takes > 0; takes--) Take(lastSeen);
            if (random.Next(500) > 0) continue;
            Item[] snapshot = collection.ToArray();
            Debug.Assert(snapshot.Select(item => item.Number).Distinct().Count() == snapshot.Length, "a snapshot has nothing twice");
        }
        while (Take(lastSeen)) { }
    })).ToList();
    workers.ForEach(worker => worker.Start());
    workers.ForEach(worker => worker.Join());
    Debug.Assert(taken.All(times => times == 1) && collection.Count == 0, "each item is taken once");
}

record struct Item(int Number, int Negated);

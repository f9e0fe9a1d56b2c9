// concurrent_dictionary.cs SEED THREADS: threads count in shared keys, and add and remove others, while the table grows.
// No update may be lost, no value torn, and no key that stays may ever be missed.
using System.Collections.Concurrent;
using System.Diagnostics;

const int Counters = 8, Tokens = 16;
int seed = int.Parse(args[0]), threads = int.Parse(args[1]), each = 5000 / threads;

for (int round = 0; round < 6; round++)
{
    var table = round % 2 == 0 ? new ConcurrentDictionary<int, Pair>() : new ConcurrentDictionary<int, Pair>(3, 1);
    for (int key = 0; key < Counters; key++) table[key] = new Pair(0, 0);
    int increments = 0, tokensIn = 0;

    var workers = Enumerable.Range(0, threads).Select(id => new Thread(() =>
    {
        var random = new Random(seed * 1000 + id);
        for (int i = 0; i < each; i++)
        {
            int counter = random.Next(Counters), token = -1 - random.Next(Tokens);
            Debug.Assert(table.TryAdd(Counters + id * each + i, new Pair(1, -1)), "a thread's own key is new");
            Debug.Assert(table.TryGetValue(counter, out Pair seen), "a key that stays is always found");
            Debug.Assert(seen.Negated == -seen.Number, "a value is not torn");
            if (table.TryUpdate(counter, seen.Next, seen)) Interlocked.Increment(ref increments);
            table.AddOrUpdate(counter, _ => throw new UnreachableException(), (_, old) => old.Next);
            Interlocked.Increment(ref increments);
            if (table.TryAdd(token, default)) Interlocked.Increment(ref tokensIn);
            else if (table.TryRemove(token, out _)) Interlocked.Decrement(ref tokensIn);
            if (random.Next(1000) > 0) continue;
            IEnumerable<KeyValuePair<int, Pair>> view = random.Next(2) == 0 ? table : table.ToArray();
            Debug.Assert(view.Count(pair => pair.Key is >= 0 and < Counters) == Counters, "a key that stays is enumerated once");
        }
    })).ToList();
    workers.ForEach(worker => worker.Start());
    workers.ForEach(worker => worker.Join());

    Debug.Assert(Enumerable.Range(0, Counters).Sum(key => table[key].Number) == increments, "no update is lost");
    Debug.Assert(table.Keys.Count(key => key < 0) == tokensIn, "only one thread adds or removes a key");
    Debug.Assert(table.Count == Counters + threads * each + tokensIn, "no key is lost");
}

record struct Pair(int Number, int Negated)
{
    public Pair Next => new Pair(Number + 1, Negated - 1);
}

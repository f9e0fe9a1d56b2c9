// A cache with one lock for each key, so that every value is computed once.
using System;
using System.Collections.Generic;
using System.Threading;

class Cache<TKey, TValue>
{
    sealed class Entry
    {
        public bool Ready;
        public TValue Value;
    }

    readonly Dictionary<TKey, Entry> _entries = new Dictionary<TKey, Entry>();
    readonly Func<TKey, TValue> _compute;

    public Cache(Func<TKey, TValue> compute) =>
        _compute = compute ?? throw new ArgumentNullException(nameof(compute));

    public int Count { get { lock (_entries) return _entries.Count; } }

    public TValue this[TKey key]
    {
        get
        {
            Entry entry;
            lock (_entries)
                if (!_entries.TryGetValue(key, out entry))
                    _entries[key] = entry = new Entry();
            lock (entry)
            {
                if (!entry.Ready)
                {
                    entry.Value = _compute(key);
                    entry.Ready = true;
                }
                return entry.Value;
            }
        }
    }
}

class Program
{
    static int computed;
    static Cache<int, long> fibonacci = new Cache<int, long>(n =>
    {
        Interlocked.Increment(ref computed);
        return n < 2 ? n : fibonacci[n - 1] + fibonacci[n - 2];
    });

    static void Main()
    {
        var answers = new long[3];
        var done = new CountdownEvent(answers.Length);
        for (int i = 0; i < answers.Length; i++)
            new Thread(slot => { answers[(int)slot] = fibonacci[60 + (int)slot]; done.Signal(); }).Start(i);
        done.Wait();
        Console.WriteLine(string.Join(" ", answers));
        Console.WriteLine($"{computed} computed, {fibonacci.Count} kept");

        var lengths = new Cache<string, List<int>>(word => new List<int> { word.Length });
        lengths["lock"].Add(9);
        Console.WriteLine(string.Join("+", lengths["unlock".Substring(2)]));
        try { _ = new Cache<char, bool>(null); }
        catch (ArgumentNullException) { Console.WriteLine("no function"); }
    }
}

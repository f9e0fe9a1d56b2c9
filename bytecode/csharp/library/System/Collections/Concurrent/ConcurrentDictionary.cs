// ConcurrentDictionary.cs: a dictionary that threads can share. ConcurrentTable.cs has the hash table and its locks.
//
// Each Try method is one atomic step. GetOrAdd and AddOrUpdate are not: they call the program's delegate with no lock held,
// since it might block, and then try to store what it returned. If another thread was first, that value is thrown away. So
// a factory can run twice for one key, and an update can run many times. And `dictionary[key]++` is still a race.
//
// Count, Keys, Values and ToArray take every lock, and give a snapshot. A foreach takes none, and does not.
namespace System.Collections.Concurrent;

[Described("concurrent dictionary")]
public class ConcurrentDictionary<TKey, TValue> : IDictionary<TKey, TValue>, IReadOnlyDictionary<TKey, TValue>
{
    const int OneLockPerCore = -1, UsualCapacity = 31;

    readonly ConcurrentTable<TKey, TValue> table;

    public ConcurrentDictionary() : this(OneLockPerCore, UsualCapacity, null) { }
    public ConcurrentDictionary(IEqualityComparer<TKey> comparer) : this(OneLockPerCore, UsualCapacity, comparer) { }

    public ConcurrentDictionary(int concurrencyLevel, int capacity, IEqualityComparer<TKey> comparer = null)
    {
        bool isDefault = concurrencyLevel == OneLockPerCore;
        if (concurrencyLevel < 1 && !isDefault) throw new ArgumentOutOfRangeException("concurrencyLevel");
        Require.NotNegative(capacity, "capacity");
        table = new ConcurrentTable<TKey, TValue>(isDefault ? Environment.ProcessorCount : concurrencyLevel, isDefault, capacity, comparer);
    }

    public ConcurrentDictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection, IEqualityComparer<TKey> comparer = null)
        : this(OneLockPerCore, collection, comparer) { }

    public ConcurrentDictionary(int concurrencyLevel, IEnumerable<KeyValuePair<TKey, TValue>> collection, IEqualityComparer<TKey> comparer)
        : this(concurrencyLevel, Math.Max(UsualCapacity, (collection as ICollection<KeyValuePair<TKey, TValue>>)?.Count ?? 0), comparer)
    {
        Require.NotNull(collection, "collection");
        foreach (KeyValuePair<TKey, TValue> pair in collection) AddNew(pair.Key, pair.Value);
    }

    public IEqualityComparer<TKey> Comparer => table.Comparer ?? EqualityComparer<TKey>.Default;

    // One key, in one step

    public TValue this[TKey key]
    {
        get => TryGetValue(key, out TValue value) ? value : throw CollectionErrors.MissingKey(key);
        set => table.Add(key, table.HashOf(key), value, true);
    }

    public bool ContainsKey(TKey key) => table.Find(key, table.HashOf(key)) != null;

    public bool TryGetValue(TKey key, out TValue value)
    {
        var node = table.Find(key, table.HashOf(key));
        value = node != null ? node.Cell.Value : default(TValue);
        return node != null;
    }

    public bool TryAdd(TKey key, TValue value) => table.Add(key, table.HashOf(key), value, false) == null;

    public bool TryUpdate(TKey key, TValue newValue, TValue comparisonValue) =>
        SwapIfEqual(key, comparisonValue, new ConcurrentTable<TKey, TValue>.Cell { Value = newValue });

    public bool TryRemove(KeyValuePair<TKey, TValue> item) => SwapIfEqual(item.Key, item.Value, null);

    bool SwapIfEqual(TKey key, TValue expected, ConcurrentTable<TKey, TValue>.Cell next)
    {
        var node = table.Find(key, table.HashOf(key));
        var seen = node?.Cell;
        return seen != null && Defaults<TValue>.AreEqual(seen.Value, expected) && table.TrySwap(node, seen, next);
    }

    public bool TryRemove(TKey key, out TValue value)
    {
        var removed = table.Remove(key, table.HashOf(key));
        value = removed != null ? removed.Value : default(TValue);
        return removed != null;
    }

    // One key, in several steps

    public TValue GetOrAdd(TKey key, TValue value) => table.Add(key, table.HashOf(key), value, false) is { } old ? old.Value : value;

    public TValue GetOrAdd(TKey key, Func<TKey, TValue> valueFactory)
    {
        Require.NotNull(valueFactory, "valueFactory");
        return TryGetValue(key, out TValue value) ? value : GetOrAdd(key, valueFactory(key));
    }

    public TValue GetOrAdd<TArg>(TKey key, Func<TKey, TArg, TValue> valueFactory, TArg factoryArgument)
    {
        Require.NotNull(valueFactory, "valueFactory");
        return TryGetValue(key, out TValue value) ? value : GetOrAdd(key, valueFactory(key, factoryArgument));
    }

    public TValue AddOrUpdate(TKey key, TValue addValue, Func<TKey, TValue, TValue> updateValueFactory) =>
        Update(key, addValue, null, updateValueFactory);

    public TValue AddOrUpdate(TKey key, Func<TKey, TValue> addValueFactory, Func<TKey, TValue, TValue> updateValueFactory) =>
        Update(key, default(TValue), addValueFactory ?? throw new ArgumentNullException("addValueFactory"), updateValueFactory);

    public TValue AddOrUpdate<TArg>(TKey key, Func<TKey, TArg, TValue> addValueFactory, Func<TKey, TValue, TArg, TValue> updateValueFactory,
        TArg factoryArgument)
    {
        Require.NotNull(addValueFactory, "addValueFactory");
        Require.NotNull(updateValueFactory, "updateValueFactory");
        return Update(key, default(TValue), k => addValueFactory(k, factoryArgument), (k, old) => updateValueFactory(k, old, factoryArgument));
    }

    // This has the shape of a compare-and-swap loop: read, compute, and store only if nothing has changed.
    TValue Update(TKey key, TValue addValue, Func<TKey, TValue> add, Func<TKey, TValue, TValue> update)
    {
        if (update == null) throw new ArgumentNullException("updateValueFactory");
        int hash = table.HashOf(key);
        while (true)
        {
            var node = table.Find(key, hash);
            TValue value;
            if (node == null)
            {
                value = add != null ? add(key) : addValue;
                if (table.Add(key, hash, value, false) == null) return value;
            }
            else
            {
                var seen = node.Cell;
                value = update(key, seen.Value);
                if (table.TrySwap(node, seen, new ConcurrentTable<TKey, TValue>.Cell { Value = value })) return value;
            }
        }
    }

    // All the keys

    public int Count => table.Count;
    public bool IsEmpty => table.Count == 0;
    public void Clear() => table.Clear();
    public KeyValuePair<TKey, TValue>[] ToArray() => table.ToArray();
    public ICollection<TKey> Keys => new ReadOnlyCollection<TKey>(Array.ConvertAll(ToArray(), pair => pair.Key));
    public ICollection<TValue> Values => new ReadOnlyCollection<TValue>(Array.ConvertAll(ToArray(), pair => pair.Value));
    public IEnumerator<KeyValuePair<TKey, TValue>> GetEnumerator() => table.Walk();

    // The interfaces. LINQ's ToList and OrderBy call Count and then CopyTo, so they can throw if a key is added between.

    void AddNew(TKey key, TValue value)
    {
        if (!TryAdd(key, value)) throw CollectionErrors.DuplicateKey(key);
    }

    IEnumerator IEnumerable.GetEnumerator() => table.Walk();
    IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => Keys;
    IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => Values;
    void IDictionary<TKey, TValue>.Add(TKey key, TValue value) => AddNew(key, value);
    bool IDictionary<TKey, TValue>.Remove(TKey key) => TryRemove(key, out _);
    bool ICollection<KeyValuePair<TKey, TValue>>.IsReadOnly => false;
    void ICollection<KeyValuePair<TKey, TValue>>.Add(KeyValuePair<TKey, TValue> item) => AddNew(item.Key, item.Value);
    bool ICollection<KeyValuePair<TKey, TValue>>.Remove(KeyValuePair<TKey, TValue> item) => TryRemove(item);
    void ICollection<KeyValuePair<TKey, TValue>>.CopyTo(KeyValuePair<TKey, TValue>[] array, int index) => Snapshot.CopyTo(ToArray(), array, index);

    bool ICollection<KeyValuePair<TKey, TValue>>.Contains(KeyValuePair<TKey, TValue> item) =>
        TryGetValue(item.Key, out TValue value) && Defaults<TValue>.AreEqual(value, item.Value);
}

// Dictionary.cs: a hash table with separate chaining. HashSet and LINQ's groups are built on it too.
//
// An entry is one index into four parallel arrays. Entries whose hashes select the same bucket form a chain:
//
//     buckets  [ 0 | 3 | 2 ]        a link is an entry's index plus one, and 0 ends the chain
//     links    [ 0 | 0 | 1 ]        so bucket 1 holds entries 2 and 0, and bucket 2 holds entry 1
//     hashes   [ 4 | 5 | 7 ]
//     keys     [ 4 | 5 | 7 ]
//     values   [ a | b | c ]
//
// Removed entries form one more chain, the free list, and the entry that was freed last is used first.
// Enumeration goes by index, which is the order of insertion only until something is removed.
//
// It takes no lock, and it breaks as .NET's does. Two writers can claim the same entry, or link a chain into
// a cycle, which a search detects by counting its steps. Even a reader can miss a key while the table grows.
namespace System.Collections.Generic;

public partial class Dictionary<TKey, TValue> : IDictionary<TKey, TValue>, IReadOnlyDictionary<TKey, TValue>
{
    const int Free = -1; // In `hashes`, marks an entry on the free list. A real hash is never negative.

    int[] buckets, links, hashes; // All five arrays are null until the first entry is added.
    internal TKey[] keys;
    internal TValue[] values;
    int count; // The entries that have been used, including those on the free list.
    int freeList, freeCount;
    int version; // Adding a key ends an enumeration. Removing one, or replacing a value, does not.
    readonly IEqualityComparer<TKey> comparer; // Null for the keys' own equality.

    public Dictionary() { }
    public Dictionary(int capacity) : this(capacity, null) { }
    public Dictionary(IEqualityComparer<TKey> comparer) : this(0, comparer) { }

    public Dictionary(int capacity, IEqualityComparer<TKey> comparer)
    {
        Require.NotNegative(capacity, "capacity");
        if (!(comparer is DefaultEqualityComparer<TKey>)) this.comparer = comparer;
        if (capacity > 0) Allocate(capacity);
    }

    public Dictionary(IDictionary<TKey, TValue> dictionary, IEqualityComparer<TKey> comparer = null)
        : this((IEnumerable<KeyValuePair<TKey, TValue>>)dictionary, comparer) { }

    public Dictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection, IEqualityComparer<TKey> comparer = null)
        : this(collection is ICollection<KeyValuePair<TKey, TValue>> sized ? sized.Count : 0, comparer)
    {
        Require.NotNull(collection, "collection");
        foreach (KeyValuePair<TKey, TValue> pair in collection) Add(pair.Key, pair.Value);
    }

    public int Count => count - freeCount;
    public int Capacity => links == null ? 0 : links.Length;
    public IEqualityComparer<TKey> Comparer => comparer ?? EqualityComparer<TKey>.Default;
    public bool ContainsKey(TKey key) => key != null ? Find(key) >= 0 : throw new ArgumentNullException("key");
    public bool Remove(TKey key) => Remove(key, out _);

    public TValue this[TKey key]
    {
        get
        {
            if (key == null) throw new ArgumentNullException("key");
            int entry = Find(key);
            return entry >= 0 ? values[entry] : throw CollectionErrors.MissingKey(key);
        }
        set
        {
            if (key == null) throw new ArgumentNullException("key");
            int entry = FindOrAdd(key, value);
            if (entry >= 0) values[entry] = value;
        }
    }

    public bool TryGetValue(TKey key, out TValue value)
    {
        if (key == null) throw new ArgumentNullException("key");
        int entry = Find(key);
        value = entry >= 0 ? values[entry] : default(TValue);
        return entry >= 0;
    }

    public void Add(TKey key, TValue value)
    {
        if (!TryAdd(key, value)) throw CollectionErrors.DuplicateKey(key);
    }

    public bool TryAdd(TKey key, TValue value) =>
        key != null ? FindOrAdd(key, value) < 0 : throw new ArgumentNullException("key");

    public bool Remove(TKey key, out TValue value)
    {
        if (key == null) throw new ArgumentNullException("key");
        int entry = Find(key);
        value = entry >= 0 ? values[entry] : default(TValue);
        if (entry >= 0) RemoveEntry(entry);
        return entry >= 0;
    }

    public bool ContainsValue(TValue value)
    {
        for (int entry = NextEntry(0); entry >= 0; entry = NextEntry(entry + 1))
            if (Defaults<TValue>.AreEqual(values[entry], value)) return true;
        return false;
    }

    public void Clear()
    {
        int used = count;
        if (used == 0) return;
        Elements<int>.Clear(buckets, 0, buckets.Length);
        count = freeList = freeCount = 0;
        Elements<TKey>.Clear(keys, 0, used);
        Elements<TValue>.Clear(values, 0, used);
    }

    public int EnsureCapacity(int capacity)
    {
        Require.NotNegative(capacity, "capacity");
        if (capacity <= Capacity) return Capacity;
        version++;
        if (buckets == null) Allocate(capacity);
        else Grow(capacity);
        return Capacity;
    }

    public void TrimExcess()
    {
        if (HashSizes.AtLeast(Count) >= Capacity) return;
        Dictionary<TKey, TValue> old = new Dictionary<TKey, TValue>();
        old.CopyLayout(this);
        Clear();
        Allocate(old.Count);
        version++;
        for (int entry = old.NextEntry(0); entry >= 0; entry = old.NextEntry(entry + 1))
            FindOrAdd(old.keys[entry], old.values[entry]);
    }

    // The table itself. These methods accept a null key, which HashSet and GroupBy allow.

    int HashOf(TKey key) =>
        key == null ? 0 : (comparer == null ? key.GetHashCode() : comparer.GetHashCode(key)) & int.MaxValue;

    // The key's entry, or -1.
    internal int Find(TKey key) => buckets == null ? -1 : Search(key, HashOf(key));

    int Search(TKey key, int hash)
    {
        int[] heads = buckets, next = links;
        int entry = heads[hash % heads.Length] - 1;
        for (int steps = 0; entry >= 0 && entry < next.Length; steps++)
        {
            if (hashes[entry] == hash &&
                (comparer == null ? Defaults<TKey>.AreEqual(keys[entry], key) : comparer.Equals(keys[entry], key)))
                return entry;
            if (steps > next.Length) throw CollectionErrors.Corrupted();
            entry = next[entry] - 1;
        }
        return -1;
    }

    // The key's entry if it has one. Otherwise adds one with this value, and returns -1.
    internal int FindOrAdd(TKey key, TValue value)
    {
        if (buckets == null) Allocate(0);
        int hash = HashOf(key), entry = Search(key, hash);
        if (entry >= 0) return entry;

        if (freeCount > 0)
        {
            entry = freeList - 1;
            freeList = links[entry];
            freeCount--;
        }
        else
        {
            entry = count;
            if (entry == links.Length) Grow(2 * entry);
            count = entry + 1;
        }
        int[] heads = buckets;
        int bucket = hash % heads.Length;
        hashes[entry] = hash;
        links[entry] = heads[bucket];
        keys[entry] = key;
        values[entry] = value;
        heads[bucket] = entry + 1;
        version++;
        return -1;
    }

    internal void RemoveEntry(int entry)
    {
        int[] heads = buckets, next = links;
        int hash = hashes[entry];
        if (hash == Free) return; // Another thread has just removed it.
        int bucket = hash % heads.Length, before = heads[bucket] - 1;
        if (before == entry) heads[bucket] = next[entry];
        else
        {
            for (int steps = 0; before >= 0 && next[before] != entry + 1; before = next[before] - 1)
                if (++steps > next.Length) throw CollectionErrors.Corrupted();
            if (before >= 0) next[before] = next[entry];
        }
        hashes[entry] = Free;
        keys[entry] = default(TKey);
        values[entry] = default(TValue);
        next[entry] = freeList;
        freeList = entry + 1;
        freeCount++;
    }

    // The first entry in use from index `start` on, or -1.
    internal int NextEntry(int start)
    {
        for (int entry = start; entry < count; entry++)
            if (hashes[entry] != Free) return entry;
        return -1;
    }

    // Another thread takes `buckets` as the sign that the table exists, and may find the rest still null.
    void Allocate(int capacity)
    {
        int size = HashSizes.AtLeast(capacity);
        buckets = new int[size];
        hashes = new int[size];
        keys = new TKey[size];
        values = new TValue[size];
        links = new int[size];
    }

    void Grow(int capacity)
    {
        int size = HashSizes.AtLeast(capacity), used = count;
        int[] next = Elements<int>.Resized(links, used, size);
        int[] codes = hashes = Elements<int>.Resized(hashes, used, size);
        keys = Elements<TKey>.Resized(keys, used, size);
        values = Elements<TValue>.Resized(values, used, size);

        // From here until the chains are rebuilt, a reader on another thread can miss any key.
        int[] heads = buckets = new int[size];
        for (int entry = 0; entry < used; entry++)
        {
            if (codes[entry] == Free) continue;
            int bucket = codes[entry] % size;
            next[entry] = heads[bucket];
            heads[bucket] = entry + 1;
        }
        links = next;
    }

    // Becomes a copy of a table that has been allocated, with every entry, used or free, at the same index.
    internal void CopyLayout(Dictionary<TKey, TValue> source)
    {
        int size = source.Capacity;
        buckets = Elements<int>.Resized(source.buckets, size, size);
        links = Elements<int>.Resized(source.links, size, size);
        hashes = Elements<int>.Resized(source.hashes, size, size);
        keys = Elements<TKey>.Resized(source.keys, size, size);
        values = Elements<TValue>.Resized(source.values, size, size);
        count = source.count;
        freeList = source.freeList;
        freeCount = source.freeCount;
    }
}

// SortedList.cs: a dictionary kept as two lists, sorted by key.
//
// A lookup is a binary search, and an entry can be reached by its index, but adding or removing one shifts
// those after it. It takes no lock, so a race can leave the two lists out of step.
namespace System.Collections.Generic;

public class SortedList<TKey, TValue> : IDictionary<TKey, TValue>, IReadOnlyDictionary<TKey, TValue>
{
    readonly List<TKey> keys;
    readonly List<TValue> values;
    readonly IComparer<TKey> comparer;

    public SortedList() : this(0, null) { }
    public SortedList(IComparer<TKey> comparer) : this(0, comparer) { }

    public SortedList(int capacity, IComparer<TKey> comparer = null)
    {
        keys = new List<TKey>(capacity);
        values = new List<TValue>(capacity);
        this.comparer = comparer;
    }

    public SortedList(IDictionary<TKey, TValue> dictionary, IComparer<TKey> comparer = null)
        : this(dictionary == null ? 0 : dictionary.Count, comparer)
    {
        foreach (var pair in new SortedDictionary<TKey, TValue>(dictionary, comparer)) Add(pair.Key, pair.Value);
    }

    public int Count => keys.Count;
    public IComparer<TKey> Comparer => comparer ?? Comparer<TKey>.Default;
    public bool ContainsKey(TKey key) => Search(key) >= 0;
    public bool ContainsValue(TValue value) => values.Contains(value);
    public int IndexOfValue(TValue value) => values.IndexOf(value);
    public TKey GetKeyAtIndex(int index) => keys[index];
    public TValue GetValueAtIndex(int index) => values[index];

    // The key's index, or else the complement (~) of the index at which it belongs.
    int Search(TKey key) => key != null ? keys.BinarySearch(key, comparer) : throw new ArgumentNullException("key");

    public int Capacity
    {
        get => keys.Capacity;
        set => values.Capacity = keys.Capacity = value;
    }

    public TValue this[TKey key]
    {
        get => TryGetValue(key, out TValue value) ? value : throw CollectionErrors.MissingKey(key);
        set
        {
            int index = Search(key);
            if (index >= 0) SetValueAtIndex(index, value);
            else Insert(~index, key, value);
        }
    }

    public int IndexOfKey(TKey key)
    {
        int index = Search(key);
        return index >= 0 ? index : -1;
    }

    public bool TryGetValue(TKey key, out TValue value)
    {
        int index = Search(key);
        value = index >= 0 ? values[index] : default(TValue);
        return index >= 0;
    }

    public void SetValueAtIndex(int index, TValue value)
    {
        values[index] = value;
        keys.version++; // As in .NET, this makes an enumerator of the keys throw too.
    }

    public void Add(TKey key, TValue value)
    {
        int index = Search(key);
        if (index >= 0) throw CollectionErrors.DuplicateKey(key);
        Insert(~index, key, value);
    }

    void Insert(int index, TKey key, TValue value)
    {
        keys.Insert(index, key);
        values.Insert(index, value);
    }

    public bool Remove(TKey key)
    {
        int index = Search(key);
        if (index >= 0) RemoveAt(index);
        return index >= 0;
    }

    public void RemoveAt(int index)
    {
        keys.RemoveAt(index);
        values.RemoveAt(index);
    }

    public void Clear()
    {
        keys.Clear();
        values.Clear();
    }

    public void TrimExcess()
    {
        keys.TrimExcess();
        values.TrimExcess();
    }

    public IList<TKey> Keys => keys.AsReadOnly();
    public IList<TValue> Values => values.AsReadOnly();
    ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;
    ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;
    IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => Keys;
    IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => Values;

    bool ICollection<KeyValuePair<TKey, TValue>>.IsReadOnly => false;
    void ICollection<KeyValuePair<TKey, TValue>>.Add(KeyValuePair<TKey, TValue> item) => Add(item.Key, item.Value);

    bool ICollection<KeyValuePair<TKey, TValue>>.Contains(KeyValuePair<TKey, TValue> item) =>
        CollectionExtensions.HasPair(this, item);

    bool ICollection<KeyValuePair<TKey, TValue>>.Remove(KeyValuePair<TKey, TValue> item) =>
        CollectionExtensions.HasPair(this, item) && Remove(item.Key);

    void ICollection<KeyValuePair<TKey, TValue>>.CopyTo(KeyValuePair<TKey, TValue>[] array, int arrayIndex) =>
        Elements<KeyValuePair<TKey, TValue>>.CopyEach(this, Count, array, arrayIndex);

    public IEnumerator<KeyValuePair<TKey, TValue>> GetEnumerator() => Walk(Keys.GetEnumerator());
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    IEnumerator<KeyValuePair<TKey, TValue>> Walk(IEnumerator<TKey> eachKey)
    {
        for (int i = 0; eachKey.MoveNext(); i++)
            yield return new KeyValuePair<TKey, TValue>(eachKey.Current, values[i]);
    }
}

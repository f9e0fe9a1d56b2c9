// Collections.cs: List, Stack, Queue and Dictionary.
//
// None of them takes a lock. As in .NET, two threads that change one at the same time can lose items,
// or get an exception from inside it.
namespace System.Collections.Generic;

// The base of List, Stack and Queue: a growable array that `foreach` can loop over. It takes the place
// of IEnumerable<T>. The compiler turns a `foreach` into calls of Version, HasItem and ItemAt. Every
// change increments `Changes`, so the loop can detect one and throw.
internal abstract class Sequence<T>
{
    internal T[] Items = new T[0];
    internal int Size, Changes;

    public int Count => Size;

    internal int Version() => Changes;
    internal abstract T ItemAt(int index);

    internal bool HasItem(int index, int version)
    {
        if (version != Changes) throw new InvalidOperationException("The collection was changed during a foreach over it.");
        return index < Size;
    }

    internal void Reserve(int capacity)
    {
        if (capacity < 0) throw new ArgumentOutOfRangeException("capacity");
        Items = new T[capacity];
    }

    internal void Append(T item)
    {
        int size = Size;
        if (size == Items.Length)
        {
            var larger = new T[size < 4 ? 4 : 2 * size];
            for (int i = 0; i < size; i++) larger[i] = Items[i];
            Items = larger;
        }
        Size = size + 1;
        Items[size] = item;
        Changes++;
    }

    internal void AppendAll(T[] items)
    {
        foreach (T item in items ?? throw new ArgumentNullException("collection")) Append(item);
    }

    internal T[] ToArray()
    {
        var copy = new T[Size];
        for (int i = 0; i < copy.Length; i++) copy[i] = ItemAt(i);
        return copy;
    }
}

public class List<T> : Sequence<T>
{
    public List() { }
    public List(int capacity) => Reserve(capacity);
    public List(T[] items) => AppendAll(items);
    public List(Sequence<T> items) => AppendAll(items?.ToArray());

    internal override T ItemAt(int index) => Items[index];

    public T this[int index]
    {
        get => index >= 0 && index < Size ? Items[index] : throw new ArgumentOutOfRangeException("index");
        set
        {
            if (index < 0 || index >= Size) throw new ArgumentOutOfRangeException("index");
            Items[index] = value;
            Changes++;
        }
    }

    public void Add(T item) => Append(item);
    public bool Contains(T item) => Find(item) >= 0;

    public bool Remove(T item)
    {
        int index = Find(item);
        if (index >= 0) RemoveAt(index);
        return index >= 0;
    }

    public void RemoveAt(int index)
    {
        if (index < 0 || index >= Size) throw new ArgumentOutOfRangeException("index");
        Size--;
        for (int i = index; i < Size; i++) Items[i] = Items[i + 1];
        Items[Size] = default;
        Changes++;
    }

    public void Clear()
    {
        while (Size > 0) Items[--Size] = default;
        Changes++;
    }

    int Find(T item)
    {
        for (int i = 0; i < Size; i++)
            if (Items[i] == null ? item == null : item != null && Items[i].Equals(item)) return i;
        return -1;
    }
}

public class Stack<T> : Sequence<T>
{
    public Stack() { }
    public Stack(int capacity) => Reserve(capacity);
    public Stack(T[] items) => AppendAll(items);
    public Stack(Sequence<T> items) => AppendAll(items?.ToArray());

    internal override T ItemAt(int index) => Items[Size - 1 - index];

    public void Push(T item) => Append(item);
    public T Peek() => Size > 0 ? Items[Size - 1] : throw new InvalidOperationException("Stack empty.");

    public T Pop()
    {
        T item = Peek();
        Items[--Size] = default;
        Changes++;
        return item;
    }
}

// A circular buffer: the oldest item is at `head`, and the others follow it, wrapping around.
public class Queue<T> : Sequence<T>
{
    int head;

    public Queue() { }
    public Queue(int capacity) => Reserve(capacity);
    public Queue(T[] items) => AppendAll(items);
    public Queue(Sequence<T> items) => AppendAll(items?.ToArray());

    internal override T ItemAt(int index) => Items[(head + index) % Items.Length];

    public void Enqueue(T item)
    {
        if (Size == Items.Length)
        {
            Items = ToArray();
            head = 0;
            Append(item);
            return;
        }
        Items[(head + Size) % Items.Length] = item;
        Size++;
        Changes++;
    }

    public T Peek() => Size > 0 ? Items[head] : throw new InvalidOperationException("Queue empty.");

    public T Dequeue()
    {
        T item = Peek();
        Items[head] = default;
        head = (head + 1) % Items.Length;
        Size--;
        Changes++;
        return item;
    }
}

// A hash table with separate chaining: each bucket is a linked list of entries.
public class Dictionary<K, V>
{
    sealed class Entry
    {
        internal int Hash;
        internal K Key;
        internal V Value;
        internal Entry Next; // Always an older entry, so even a data race cannot create a cycle.
    }

    Entry[] buckets = new Entry[7];
    int count;

    public Dictionary() { }

    public Dictionary(int capacity)
    {
        if (capacity < 0) throw new ArgumentOutOfRangeException("capacity");
    }

    public Dictionary(Dictionary<K, V> dictionary)
    {
        if (dictionary == null) throw new ArgumentNullException("dictionary");
        buckets = Copied(dictionary.buckets, dictionary.buckets.Length);
        count = dictionary.count;
    }

    public int Count => count;
    public bool ContainsKey(K key) => Find(key, HashOf(key)) != null;

    public V this[K key]
    {
        get => (Find(key, HashOf(key)) ?? throw new KeyNotFoundException("The key '" + key + "' is not in the dictionary.")).Value;
        set => Put(key, value, true);
    }

    public void Add(K key, V value) => Put(key, value, false);

    public bool TryGetValue(K key, out V value)
    {
        Entry entry = Find(key, HashOf(key));
        value = entry == null ? default : entry.Value;
        return entry != null;
    }

    public bool Remove(K key) => Remove(key, out _);

    public bool Remove(K key, out V value)
    {
        Entry entry = Find(key, HashOf(key));
        value = entry == null ? default : entry.Value;
        if (entry == null) return false;
        int index = entry.Hash % buckets.Length;
        if (buckets[index] == entry) buckets[index] = entry.Next;
        for (Entry before = buckets[index]; before != null; before = before.Next)
            if (before.Next == entry) before.Next = entry.Next;
        count--;
        return true;
    }

    static int HashOf(K key) => key == null ? throw new ArgumentNullException("key") : key.GetHashCode() & int.MaxValue;

    Entry Find(K key, int hash)
    {
        Entry[] table = buckets;
        Entry entry = table[hash % table.Length];
        while (entry != null && !(entry.Hash == hash && entry.Key.Equals(key))) entry = entry.Next;
        return entry;
    }

    void Put(K key, V value, bool mayReplace)
    {
        int hash = HashOf(key);
        Entry entry = Find(key, hash);
        if (entry != null && !mayReplace) throw new ArgumentException("The key '" + key + "' is already in the dictionary.");
        if (entry != null)
        {
            entry.Value = value;
            return;
        }
        if (count >= buckets.Length) buckets = Copied(buckets, 2 * count + 3);
        Link(buckets, hash, key, value);
        count++;
    }

    static void Link(Entry[] table, int hash, K key, V value) =>
        table[hash % table.Length] = new Entry { Hash = hash, Key = key, Value = value, Next = table[hash % table.Length] };

    static Entry[] Copied(Entry[] table, int length)
    {
        var copy = new Entry[length];
        foreach (Entry first in table)
            for (Entry entry = first; entry != null; entry = entry.Next) Link(copy, entry.Hash, entry.Key, entry.Value);
        return copy;
    }
}

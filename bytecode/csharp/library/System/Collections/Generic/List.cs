// List.cs: a list in an array that doubles when it is full.
//
// It takes no lock. Two threads that add at once can read the same `count` and store into the same slot,
// so that an item is lost, or one can find the array too short while the other replaces it.
//
// Every change increments `version`. An enumerator remembers the version that it started with, and throws
// when it sees another. The other collections do the same.
namespace System.Collections.Generic;

public class List<T> : IList<T>, IReadOnlyList<T>
{
    internal T[] items;
    int count;
    internal int version;

    public List() => items = new T[0];

    public List(int capacity)
    {
        Require.NotNegative(capacity, "capacity");
        items = new T[capacity];
    }

    public List(IEnumerable<T> collection)
    {
        items = new T[collection is ICollection<T> sized ? sized.Count : 0];
        AddRange(collection);
    }

    public int Count => count;
    bool ICollection<T>.IsReadOnly => false;

    public T this[int index]
    {
        get => index >= 0 && index < count ? items[index] : throw CollectionErrors.BadIndex();
        set
        {
            if (index < 0 || index >= count) throw CollectionErrors.BadIndex();
            items[index] = value;
            version++;
        }
    }

    // Capacity

    public int Capacity
    {
        get => items.Length;
        set
        {
            if (value < count) throw new ArgumentOutOfRangeException("value", "The capacity is less than the count.");
            if (value != items.Length) items = Elements<T>.Resized(items, count, value);
        }
    }

    public int EnsureCapacity(int capacity)
    {
        Require.NotNegative(capacity, "capacity");
        if (capacity > items.Length) Grow(capacity);
        return items.Length;
    }

    public void TrimExcess()
    {
        if (count < (int)(items.Length * 0.9)) Capacity = count;
    }

    void Grow(int needed)
    {
        int length = items.Length, doubled = length == 0 ? 4 : 2 * length;
        Capacity = doubled < needed ? needed : doubled;
    }

    // Adding

    public void Add(T item)
    {
        version++;
        T[] array = items;
        int index = count;
        if (index >= array.Length)
        {
            Grow(index + 1);
            array = items;
        }
        count = index + 1;
        array[index] = item;
    }

    public void AddRange(IEnumerable<T> collection)
    {
        Require.NotNull(collection, "collection");
        if (collection is ICollection<T> sized) InsertAll(count, sized);
        else
            foreach (T item in collection) Add(item);
    }

    public void Insert(int index, T item)
    {
        if (index < 0 || index > count)
            throw new ArgumentOutOfRangeException("index", "Index must be within the bounds of the List.");
        OpenGap(index, 1);
        items[index] = item;
        count++;
        version++;
    }

    public void InsertRange(int index, IEnumerable<T> collection)
    {
        Require.NotNull(collection, "collection");
        if (index < 0 || index > count) throw CollectionErrors.BadIndex();
        if (collection is ICollection<T> sized) InsertAll(index, sized);
        else
            foreach (T item in collection) Insert(index++, item);
    }

    void InsertAll(int index, ICollection<T> collection)
    {
        if (collection == this) collection = new List<T>(this);
        int added = collection.Count;
        if (added <= 0) return;
        OpenGap(index, added);
        collection.CopyTo(items, index);
        count += added;
        version++;
    }

    void OpenGap(int index, int length)
    {
        if (length > items.Length - count) Grow(count + length);
        if (index < count) Elements<T>.Shift(items, index, index + length, count - index);
    }

    // Removing. A slot that falls out of use is cleared, so that the list does not keep its object alive.

    public bool Remove(T item)
    {
        int index = IndexOf(item);
        if (index >= 0) RemoveAt(index);
        return index >= 0;
    }

    public void RemoveAt(int index)
    {
        if (index < 0 || index >= count) throw CollectionErrors.BadIndex();
        int last = --count;
        if (index < last) Elements<T>.Shift(items, index + 1, index, last - index);
        items[last] = default(T);
        version++;
    }

    public void RemoveRange(int index, int count)
    {
        Require.Range(index, count, this.count);
        if (count == 0) return;
        int left = this.count -= count;
        if (index < left) Elements<T>.Shift(items, index + count, index, left - index);
        Elements<T>.Clear(items, left, count);
        version++;
    }

    public int RemoveAll(Predicate<T> match)
    {
        int kept = FindIndex(match);
        if (kept < 0) return 0;
        for (int i = kept + 1; i < count; i++)
            if (!match(items[i])) items[kept++] = items[i];
        int removed = count - kept;
        RemoveRange(kept, removed);
        return removed;
    }

    public void Clear()
    {
        version++;
        int used = count;
        count = 0;
        Elements<T>.Clear(items, 0, used);
    }

    // Searching

    public bool Contains(T item) => IndexOf(item) >= 0;
    public int IndexOf(T item) => Elements<T>.IndexOf(items, item, 0, count, 1);
    public int IndexOf(T item, int index) => IndexOf(item, index, count - index);
    public int LastIndexOf(T item) => LastIndexOf(item, count - 1, count);

    public int LastIndexOf(T item, int index) =>
        index < count ? LastIndexOf(item, index, index + 1) : throw CollectionErrors.BadIndex();

    public int IndexOf(T item, int index, int count)
    {
        Require.SearchRange(index, count, this.count);
        return Elements<T>.IndexOf(items, item, index, count, 1);
    }

    public int LastIndexOf(T item, int index, int count)
    {
        if (this.count == 0) return -1;
        Require.BackwardRange(index, count, this.count);
        return Elements<T>.IndexOf(items, item, index, count, -1);
    }

    public bool Exists(Predicate<T> match) => FindIndex(match) >= 0;
    public T Find(Predicate<T> match) => ItemOrDefault(FindIndex(match));
    public T FindLast(Predicate<T> match) => ItemOrDefault(FindLastIndex(match));
    public int FindIndex(Predicate<T> match) => Elements<T>.FindIndex(items, match, 0, count, 1);
    public int FindIndex(int startIndex, Predicate<T> match) => FindIndex(startIndex, count - startIndex, match);
    public int FindLastIndex(Predicate<T> match) => FindLastIndex(count - 1, match);
    public int FindLastIndex(int startIndex, Predicate<T> match) => FindLastIndex(startIndex, startIndex + 1, match);

    T ItemOrDefault(int index) => index < 0 ? default(T) : items[index];

    public int FindIndex(int startIndex, int count, Predicate<T> match)
    {
        Require.SearchRange(startIndex, count, this.count);
        return Elements<T>.FindIndex(items, match, startIndex, count, 1);
    }

    public int FindLastIndex(int startIndex, int count, Predicate<T> match)
    {
        Require.BackwardRange(startIndex, count, this.count);
        return Elements<T>.FindIndex(items, match, startIndex, count, -1);
    }

    public List<T> FindAll(Predicate<T> match)
    {
        Require.NotNull(match, "match");
        var found = new List<T>();
        for (int i = 0; i < count; i++)
            if (match(items[i])) found.Add(items[i]);
        return found;
    }

    public bool TrueForAll(Predicate<T> match)
    {
        Require.NotNull(match, "match");
        for (int i = 0; i < count; i++)
            if (!match(items[i])) return false;
        return true;
    }

    public int BinarySearch(T item, IComparer<T> comparer = null) => BinarySearch(0, count, item, comparer);

    public int BinarySearch(int index, int count, T item, IComparer<T> comparer)
    {
        Require.Range(index, count, this.count);
        return Elements<T>.BinarySearch(items, index, count, item, comparer);
    }

    // Reordering

    public void Reverse() => Reverse(0, count);
    public void Sort() => Sort(0, count, null);
    public void Sort(IComparer<T> comparer) => Sort(0, count, comparer);

    public void Reverse(int index, int count)
    {
        Require.Range(index, count, this.count);
        Elements<T>.Reverse(items, index, count);
        version++;
    }

    public void Sort(int index, int count, IComparer<T> comparer)
    {
        Require.Range(index, count, this.count);
        Introsort<T, T>.Sort(items, null, index, count, comparer);
        version++;
    }

    public void Sort(Comparison<T> comparison)
    {
        Introsort<T, T>.Sort(items, count, comparison);
        version++;
    }

    // Copying

    public ReadOnlyCollection<T> AsReadOnly() => new ReadOnlyCollection<T>(this);
    public List<T> Slice(int start, int length) => GetRange(start, length);
    public void CopyTo(T[] array) => CopyTo(array, 0);

    public T[] ToArray()
    {
        var array = new T[count];
        CopyTo(array, 0);
        return array;
    }

    public void CopyTo(T[] array, int arrayIndex)
    {
        Require.NotNull(array, "array");
        Elements<T>.Copy(items, 0, array, arrayIndex, count);
    }

    public void CopyTo(int index, T[] array, int arrayIndex, int count)
    {
        Require.NotNull(array, "array");
        Require.Range(index, count, this.count);
        Elements<T>.Copy(items, index, array, arrayIndex, count);
    }

    public List<T> GetRange(int index, int count)
    {
        Require.Range(index, count, this.count);
        var range = new List<T>(count);
        Elements<T>.Copy(items, index, range.items, 0, count);
        range.count = count;
        return range;
    }

    public List<TOutput> ConvertAll<TOutput>(Converter<T, TOutput> converter)
    {
        Require.NotNull(converter, "converter");
        var converted = new List<TOutput>(count);
        for (int i = 0; i < count; i++) converted.Add(converter(items[i]));
        return converted;
    }

    // Enumerating

    public void ForEach(Action<T> action)
    {
        Require.NotNull(action, "action");
        foreach (T item in this) action(item);
    }

    public Enumerator GetEnumerator() => new Enumerator(this);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => count == 0 ? Elements<T>.None() : GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<T>)this).GetEnumerator();

    public struct Enumerator : IEnumerator<T>
    {
        readonly List<T> list;
        readonly int version;
        int index;
        T current;

        internal Enumerator(List<T> list)
        {
            this.list = list;
            version = list.version;
        }

        public T Current => current;
        object IEnumerator.Current => current;
        public void Dispose() { }
        void IEnumerator.Reset() => index = version == list.version ? 0 : throw CollectionErrors.Modified();

        public bool MoveNext()
        {
            if (version != list.version) throw CollectionErrors.Modified();
            bool hasNext = index < list.count;
            current = hasNext ? list.items[index++] : default(T);
            return hasNext;
        }
    }
}

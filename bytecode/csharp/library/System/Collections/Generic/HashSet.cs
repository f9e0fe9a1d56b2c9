// HashSet.cs: a set whose items are the keys of a Dictionary, with the same order and the same races.
namespace System.Collections.Generic;

public class HashSet<T> : ISet<T>, IReadOnlySet<T>
{
    readonly Dictionary<T, bool> table; // The values mean nothing.

    public HashSet() => table = new Dictionary<T, bool>();
    public HashSet(IEqualityComparer<T> comparer) : this(0, comparer) { }

    public HashSet(int capacity, IEqualityComparer<T> comparer = null) =>
        table = new Dictionary<T, bool>(capacity, comparer);

    public HashSet(IEnumerable<T> collection, IEqualityComparer<T> comparer = null) : this(0, comparer)
    {
        Require.NotNull(collection, "collection");

        // A copy of a set that is not mostly empty keeps its free entries, which decide where new items go.
        HashSet<T> set = AsSimilarSet(collection);
        if (set != null && set.Count > 0 && set.Capacity <= HashSizes.AtLeast(2 * set.Count + 2))
        {
            table.CopyLayout(set.table);
            return;
        }
        if (collection is ICollection<T> sized) table.EnsureCapacity(sized.Count);
        UnionWith(collection);
        if (Count > 0 && Capacity / Count > 3) TrimExcess();
    }

    public int Count => table.Count;
    public int Capacity => table.Capacity;
    public IEqualityComparer<T> Comparer => table.Comparer;
    bool ICollection<T>.IsReadOnly => false;

    public bool Add(T item) => table.FindOrAdd(item, true) < 0;
    void ICollection<T>.Add(T item) => Add(item);
    public bool Contains(T item) => table.Find(item) >= 0;
    public void Clear() => table.Clear();
    public int EnsureCapacity(int capacity) => table.EnsureCapacity(capacity);
    public void TrimExcess() => table.TrimExcess();
    public void CopyTo(T[] array) => CopyTo(array, 0);
    public void CopyTo(T[] array, int arrayIndex) => Elements<T>.CopyEach(this, Count, array, arrayIndex);

    public bool TryGetValue(T equalValue, out T actualValue)
    {
        int entry = table.Find(equalValue);
        actualValue = entry >= 0 ? table.keys[entry] : default(T);
        return entry >= 0;
    }

    public bool Remove(T item)
    {
        int entry = table.Find(item);
        if (entry >= 0) table.RemoveEntry(entry);
        return entry >= 0;
    }

    public int RemoveWhere(Predicate<T> match)
    {
        Require.NotNull(match, "match");
        int removed = 0;
        for (int entry = table.NextEntry(0); entry >= 0; entry = table.NextEntry(entry + 1))
        {
            T item = table.keys[entry];
            if (match(item) && Remove(item)) removed++;
        }
        return removed;
    }

    public void UnionWith(IEnumerable<T> other)
    {
        Require.NotNull(other, "other");
        foreach (T item in other) Add(item);
    }

    public void ExceptWith(IEnumerable<T> other)
    {
        Require.NotNull(other, "other");
        if (Count == 0) return;
        if (other == this) Clear();
        else
            foreach (T item in other) Remove(item);
    }

    public void IntersectWith(IEnumerable<T> other)
    {
        HashSet<T> kept = SetOf(other);
        if (Count > 0 && other is ICollection<T> && kept.Count == 0) Clear();
        else RemoveWhere(item => !kept.Contains(item));
    }

    // The order of the additions and removals decides which entries are reused, and so the order of the result.
    public void SymmetricExceptWith(IEnumerable<T> other)
    {
        HashSet<T> set = SetOf(other);
        if (set == this) Clear();
        else if (set == other)
        {
            foreach (T item in set)
                if (!Remove(item)) Add(item);
        }
        else
        {
            var shared = new HashSet<T>(Comparer);
            foreach (T item in set)
                if (!Add(item)) shared.Add(item);
            RemoveWhere(shared.Contains);
        }
    }

    public bool IsSubsetOf(IEnumerable<T> other) => SetOf(other).IsSupersetOf(this);
    public bool IsProperSubsetOf(IEnumerable<T> other) => SetOf(other).IsProperSupersetOf(this);
    public bool IsSupersetOf(IEnumerable<T> other) => Enumerable.All(other, Contains);
    public bool Overlaps(IEnumerable<T> other) => Enumerable.Any(other, Contains);

    public bool IsProperSupersetOf(IEnumerable<T> other)
    {
        HashSet<T> set = SetOf(other);
        return Count > set.Count && IsSupersetOf(set);
    }

    public bool SetEquals(IEnumerable<T> other)
    {
        HashSet<T> set = SetOf(other);
        return Count == set.Count && IsSupersetOf(set);
    }

    // `other` itself if it is a set with this one's idea of equality, or else null.
    HashSet<T> AsSimilarSet(IEnumerable<T> other) =>
        other is HashSet<T> set && set.Comparer.Equals(Comparer) ? set : null;

    HashSet<T> SetOf(IEnumerable<T> other)
    {
        Require.NotNull(other, "other");
        return AsSimilarSet(other) ?? new HashSet<T>(other, Comparer);
    }

    public Enumerator GetEnumerator() => new Enumerator(table);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => Count == 0 ? Elements<T>.None() : GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<T>)this).GetEnumerator();

    public struct Enumerator : IEnumerator<T>
    {
        Dictionary<T, bool>.Cursor cursor;
        T current;

        internal Enumerator(Dictionary<T, bool> table) => cursor = new Dictionary<T, bool>.Cursor(table);
        public T Current => current;
        object IEnumerator.Current => current;
        public void Dispose() { }
        void IEnumerator.Reset() => cursor.Reset();

        public bool MoveNext()
        {
            int entry = cursor.Advance();
            current = entry >= 0 ? cursor.table.keys[entry] : default(T);
            return entry >= 0;
        }
    }
}

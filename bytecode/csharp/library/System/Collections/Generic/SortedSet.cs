// SortedSet.cs: a set that keeps its items in order, as the keys of a SearchTree. It takes no lock.
namespace System.Collections.Generic;

public class SortedSet<T> : ISet<T>, IReadOnlySet<T>
{
    readonly SearchTree<T, bool> tree; // The values mean nothing.

    public SortedSet() => tree = new SearchTree<T, bool>(null);
    public SortedSet(IComparer<T> comparer) => tree = new SearchTree<T, bool>(comparer);

    public SortedSet(IEnumerable<T> collection, IComparer<T> comparer = null) : this(comparer)
    {
        Require.NotNull(collection, "collection");
        UnionWith(collection);
    }

    public int Count => tree.count;
    public IComparer<T> Comparer => tree.Comparer;
    public T Min => ItemOf(tree.End(false));
    public T Max => ItemOf(tree.End(true));
    bool ICollection<T>.IsReadOnly => false;

    public bool Add(T item) => tree.Add(item, true);
    void ICollection<T>.Add(T item) => Add(item);
    public bool Remove(T item) => tree.Remove(item);
    public bool Contains(T item) => tree.Find(item) != null;
    public void Clear() => tree.Clear();
    public void CopyTo(T[] array) => CopyTo(array, 0);
    public void CopyTo(T[] array, int index) => Elements<T>.CopyEach(this, Count, array, index);

    static T ItemOf(TreeNode<T, bool> node) => node == null ? default(T) : node.key;

    public bool TryGetValue(T equalValue, out T actualValue)
    {
        TreeNode<T, bool> node = tree.Find(equalValue);
        actualValue = ItemOf(node);
        return node != null;
    }

    public int RemoveWhere(Predicate<T> match)
    {
        List<T> matches = new List<T>(this).FindAll(match);
        foreach (T item in matches) Remove(item);
        return matches.Count;
    }

    public void UnionWith(IEnumerable<T> other)
    {
        Require.NotNull(other, "other");
        if (other == this) return;
        foreach (T item in other) Add(item);
    }

    public void ExceptWith(IEnumerable<T> other)
    {
        Require.NotNull(other, "other");
        if (other == this) Clear();
        else
            foreach (T item in other) Remove(item);
    }

    public void IntersectWith(IEnumerable<T> other)
    {
        SortedSet<T> kept = SetOf(other);
        RemoveWhere(item => !kept.Contains(item));
    }

    public void SymmetricExceptWith(IEnumerable<T> other)
    {
        foreach (T item in new List<T>(SetOf(other)))
            if (!Remove(item)) Add(item);
    }

    public bool IsSubsetOf(IEnumerable<T> other) => SetOf(other).IsSupersetOf(this);
    public bool IsProperSubsetOf(IEnumerable<T> other) => SetOf(other).IsProperSupersetOf(this);
    public bool IsSupersetOf(IEnumerable<T> other) => Enumerable.All(other, Contains);
    public bool Overlaps(IEnumerable<T> other) => Enumerable.Any(other, Contains);

    public bool IsProperSupersetOf(IEnumerable<T> other)
    {
        SortedSet<T> set = SetOf(other);
        return Count > set.Count && IsSupersetOf(set);
    }

    public bool SetEquals(IEnumerable<T> other)
    {
        SortedSet<T> set = SetOf(other);
        return Count == set.Count && IsSupersetOf(set);
    }

    // The items as a set with this one's order.
    SortedSet<T> SetOf(IEnumerable<T> other)
    {
        Require.NotNull(other, "other");
        return other is SortedSet<T> set && set.Comparer.Equals(Comparer) ? set : new SortedSet<T>(other, Comparer);
    }

    public IEnumerable<T> Reverse()
    {
        var cursor = new SearchTree<T, bool>.Cursor(tree, true);
        while (cursor.MoveNext()) yield return cursor.Key;
    }

    public Enumerator GetEnumerator() => new Enumerator(tree);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public struct Enumerator : IEnumerator<T>
    {
        readonly SearchTree<T, bool>.Cursor cursor;

        internal Enumerator(SearchTree<T, bool> tree) => cursor = new SearchTree<T, bool>.Cursor(tree, false);
        public T Current => cursor.Key;
        object IEnumerator.Current => Current;
        public bool MoveNext() => cursor.MoveNext();
        public void Dispose() { }
        void IEnumerator.Reset() => cursor.Reset();
    }
}

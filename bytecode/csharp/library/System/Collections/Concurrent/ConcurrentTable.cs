// ConcurrentTable.cs: the hash table inside a ConcurrentDictionary. Readers take no lock, and writers take one of several.
//
//     locks     [ 0 ]     [ 1 ]                       bucket b is guarded by lock b % locks.Length,
//     buckets   [ 0 ]     [ 1 ]     [ 2 ]     [ 3 ]   which is called lock striping
//                 |                   |
//               node --> node       node
//
// A writer changes a chain with one volatile store, of a node that is complete, so a reader always finds a whole chain.
// It changes a value in the same way, with a new Cell. A reader could see a half-written struct if it were stored in place.
//
// To grow, a thread takes every lock, copies the nodes to a new layout, and publishes that. Readers may still be in the
// old one, which no longer changes. A writer that waited for its lock meanwhile sees that it is out of date, and starts again.
//
// The sizes, and the moments of growth, are .NET's, so that keys are enumerated in the same order.
namespace System.Collections.Concurrent;

internal sealed class ConcurrentTable<TKey, TValue>
{
    const int MostLocks = 1024;

    internal sealed class Cell
    {
        internal TValue Value; // It never changes.
    }

    internal sealed class Node
    {
        internal TKey Key;
        internal int Hash;
        internal volatile Cell Cell;
        internal volatile Node Next;
        internal object Gate; // The lock of its bucket.
        internal Layout Layout; // Null once it has been removed.
    }

    internal sealed class Layout
    {
        internal Node[] Buckets;
        internal object[] Locks;
        internal int[] Counts; // How many nodes each lock guards.
        internal int Budget; // The table grows when one lock guards more than this.

        internal Layout(int capacity, object[] locks)
        {
            Buckets = new Node[HashSizes.AtLeast(capacity)];
            Locks = locks;
            Counts = new int[locks.Length];
            Budget = Math.Max(1, Buckets.Length / locks.Length);
        }

        internal int BucketOf(int hash) => (int)((uint)hash % (uint)Buckets.Length);

        // Returns whether the table is now too full.
        internal bool Insert(TKey key, int hash, Cell cell)
        {
            int bucket = BucketOf(hash), stripe = bucket % Locks.Length;
            var node = new Node { Key = key, Hash = hash, Cell = cell, Next = Buckets[bucket], Gate = Locks[stripe], Layout = this };
            Volatile.Write(ref Buckets[bucket], node);
            return ++Counts[stripe] > Budget;
        }

        internal void Remove(Node node)
        {
            int bucket = BucketOf(node.Hash);
            Node before = null;
            for (Node each = Buckets[bucket]; each != node; each = each.Next) before = each;
            if (before == null) Volatile.Write(ref Buckets[bucket], node.Next);
            else before.Next = node.Next;
            node.Layout = null;
            Counts[bucket % Locks.Length]--;
        }
    }

    internal readonly IEqualityComparer<TKey> Comparer; // Null for the keys' own equality.
    readonly int firstCapacity;
    readonly bool addsLocks;
    volatile Layout current;

    internal ConcurrentTable(int lockCount, bool addsLocks, int capacity, IEqualityComparer<TKey> comparer)
    {
        Comparer = comparer;
        this.addsLocks = addsLocks;
        firstCapacity = Math.Max(capacity, lockCount);
        current = new Layout(firstCapacity, WithNewLocks([], lockCount));
    }

    static object[] WithNewLocks(object[] old, int count)
    {
        var locks = new object[count];
        for (int i = 0; i < count; i++) locks[i] = i < old.Length ? old[i] : new object();
        return locks;
    }

    // Reading

    internal int HashOf(TKey key) =>
        key == null ? throw new ArgumentNullException("key") : Comparer == null ? key.GetHashCode() : Comparer.GetHashCode(key);

    internal Node Find(TKey key, int hash)
    {
        Node[] buckets = current.Buckets;
        for (Node node = Volatile.Read(ref buckets[(int)((uint)hash % (uint)buckets.Length)]); node != null; node = node.Next)
            if (node.Hash == hash && (Comparer == null ? Defaults<TKey>.AreEqual(node.Key, key) : Comparer.Equals(node.Key, key)))
                return node;
        return null;
    }

    // This is no snapshot. It may or may not see a change that is made while it runs.
    internal IEnumerator<KeyValuePair<TKey, TValue>> Walk()
    {
        Node[] buckets = current.Buckets;
        for (int i = 0; i < buckets.Length; i++)
            for (Node node = Volatile.Read(ref buckets[i]); node != null; node = node.Next)
                yield return new KeyValuePair<TKey, TValue>(node.Key, node.Cell.Value);
    }

    // Writing

    // Returns the cell that the key had, or null if the key is new.
    internal Cell Add(TKey key, int hash, TValue value, bool replaces)
    {
        while (true)
        {
            Layout layout = current;
            lock (layout.Locks[layout.BucketOf(hash) % layout.Locks.Length])
            {
                if (layout != current) continue;
                Node node = Find(key, hash);
                if (node != null)
                {
                    Cell old = node.Cell;
                    if (replaces) node.Cell = new Cell { Value = value };
                    return old;
                }
                if (!layout.Insert(key, hash, new Cell { Value = value })) return null;
            }
            WithAllLocks(() => layout == current && Grow(layout));
            return null;
        }
    }

    // Returns the cell that the key had, or null.
    internal Cell Remove(TKey key, int hash)
    {
        for (Node node = Find(key, hash); node != null; node = Find(key, hash))
            lock (node.Gate)
            {
                if (node.Layout != current) continue;
                node.Layout.Remove(node);
                return node.Cell;
            }
        return null;
    }

    // A compare-and-swap on the value of the node's key. `seen` is a cell that the node had. A null `next` removes the key.
    // If the node is out of date, or has another cell, the key may have an equal value all the same, so it looks again.
    internal bool TrySwap(Node node, Cell seen, Cell next)
    {
        while (true)
        {
            lock (node.Gate)
            {
                if (node.Layout == current && node.Cell == seen)
                {
                    if (next != null) node.Cell = next;
                    else node.Layout.Remove(node);
                    return true;
                }
            }
            node = Find(node.Key, node.Hash);
            Cell found = node?.Cell;
            if (found == null || !Defaults<TValue>.AreEqual(found.Value, seen.Value)) return false;
            seen = found;
        }
    }

    // The whole table

    // The locks are always taken in order, so two threads that do this cannot deadlock. The first is the same in every
    // layout, and the layout cannot change while it is held.
    TResult WithAllLocks<TResult>(Func<TResult> action)
    {
        lock (current.Locks[0])
        {
            object[] locks = current.Locks;
            int held = 1;
            try
            {
                for (; held < locks.Length; held++) Monitor.EnterUninterrupted(locks[held]);
                return action();
            }
            finally
            {
                while (held > 1) Monitor.Exit(locks[--held]);
            }
        }
    }

    int CountOf(Layout layout)
    {
        int count = 0;
        foreach (int each in layout.Counts) count += each;
        return count;
    }

    internal int Count => WithAllLocks(() => CountOf(current));
    internal void Clear() => WithAllLocks(() => current = new Layout(firstCapacity, current.Locks));

    internal KeyValuePair<TKey, TValue>[] ToArray() => WithAllLocks(() =>
    {
        var pairs = new KeyValuePair<TKey, TValue>[CountOf(current)];
        IEnumerator<KeyValuePair<TKey, TValue>> walk = Walk();
        for (int i = 0; walk.MoveNext(); i++) pairs[i] = walk.Current;
        return pairs;
    });

    // Returns false if the table is mostly empty. Then the keys hash badly, and more buckets would not help.
    bool Grow(Layout old)
    {
        if (CountOf(old) < old.Buckets.Length / 4)
        {
            old.Budget *= 2;
            return false;
        }
        int lockCount = old.Locks.Length;
        var grown = new Layout(2 * old.Buckets.Length, addsLocks && lockCount < MostLocks ? WithNewLocks(old.Locks, 2 * lockCount) : old.Locks);
        foreach (Node first in old.Buckets)
            for (Node node = first; node != null; node = node.Next) grown.Insert(node.Key, node.Hash, node.Cell);
        current = grown;
        return true;
    }
}

// ConcurrentTable.cs: the hash table inside a ConcurrentDictionary. Readers take no lock, and writers take one of several.
//
//     locks     [ 0 ]     [ 1 ]                       bucket b is guarded by lock b % locks.Length,
//     buckets   [ 0 ]     [ 1 ]     [ 2 ]     [ 3 ]   which is called lock striping
//                 |                   |
//               node --> node       node
//
// A writer changes a chain with one volatile store, of a node that is complete, so a reader always finds a whole chain.
// To grow, a thread takes every lock, copies the nodes to a new layout, and publishes that. Readers may still be in the
// old one, which no longer changes. A writer that waited for its lock meanwhile sees that it is out of date, and starts again.
//
// The sizes, and the moments of growth, are .NET's, so that keys are enumerated in the same order.
namespace System.Collections.Concurrent;

internal sealed class ConcurrentTable<TKey, TValue>
{
    const int MostLocks = 1024;

    internal sealed class Node
    {
        internal TKey Key;
        internal int Hash;
        internal volatile Node Next;
        internal TValue value;

        // A struct is copied field by field, so a reader could see half of a new one. Its node is replaced instead.
        internal TValue Value => Native.IsStruct<TValue>() ? value : Volatile.Read(ref value);
    }

    sealed class Layout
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

    bool AreEqual(TKey a, TKey b) => Comparer == null ? Defaults<TKey>.AreEqual(a, b) : Comparer.Equals(a, b);

    internal Node Find(TKey key, int hash)
    {
        Node[] buckets = current.Buckets;
        Node node = Volatile.Read(ref buckets[(int)((uint)hash % (uint)buckets.Length)]);
        while (node != null && (node.Hash != hash || !AreEqual(node.Key, key))) node = node.Next;
        return node;
    }

    // This is no snapshot. It may or may not see a change that is made while it runs.
    internal IEnumerator<KeyValuePair<TKey, TValue>> Walk()
    {
        Node[] buckets = current.Buckets;
        for (int i = 0; i < buckets.Length; i++)
            for (Node node = Volatile.Read(ref buckets[i]); node != null; node = node.Next)
                yield return new KeyValuePair<TKey, TValue>(node.Key, node.Value);
    }

    // Writing

    // Returns whether it made the change. `found` is the key's value from before, if it had one.
    internal bool Apply(TableChange change, TKey key, int hash, TValue value, TValue expected, out TValue found)
    {
        while (true)
        {
            Layout layout = current;
            int bucket = (int)((uint)hash % (uint)layout.Buckets.Length), stripe = bucket % layout.Locks.Length;
            lock (layout.Locks[stripe])
            {
                if (layout != current) continue;
                Node before = null, node = layout.Buckets[bucket];
                for (; node != null && (node.Hash != hash || !AreEqual(node.Key, key)); node = node.Next) before = node;

                if (node != null)
                {
                    found = node.value;
                    if (change == TableChange.Add) return false;
                    if (change >= TableChange.ReplaceIfEqual && !Defaults<TValue>.AreEqual(node.value, expected)) return false;
                    if (change == TableChange.Remove || change == TableChange.RemoveIfEqual)
                    {
                        Link(layout, bucket, before, node.Next);
                        layout.Counts[stripe]--;
                    }
                    else if (!Native.IsStruct<TValue>()) Volatile.Write(ref node.value, value);
                    else Link(layout, bucket, before, new Node { Key = node.Key, Hash = hash, value = value, Next = node.Next });
                    return true;
                }

                found = default(TValue);
                if (change != TableChange.Add && change != TableChange.AddOrReplace) return false;
                Link(layout, bucket, null, new Node { Key = key, Hash = hash, value = value, Next = layout.Buckets[bucket] });
                if (++layout.Counts[stripe] <= layout.Budget) return true;
            }
            WithAllLocks(() => layout == current && Grow(layout));
            return true;
        }
    }

    static void Link(Layout layout, int bucket, Node before, Node node)
    {
        if (before == null) Volatile.Write(ref layout.Buckets[bucket], node);
        else before.Next = node;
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
            for (Node node = first; node != null; node = node.Next)
            {
                int bucket = (int)((uint)node.Hash % (uint)grown.Buckets.Length);
                grown.Buckets[bucket] = new Node { Key = node.Key, Hash = node.Hash, value = node.value, Next = grown.Buckets[bucket] };
                grown.Counts[bucket % grown.Locks.Length]++;
            }
        current = grown;
        return true;
    }
}

// The last two first compare the key's value with an expected one.
internal enum TableChange { Add, AddOrReplace, Remove, ReplaceIfEqual, RemoveIfEqual }

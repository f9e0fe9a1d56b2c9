// ConcurrentStack.cs: a last-in, first-out collection that threads can share, with no lock: a Treiber stack.
//
//     top --> [ c ] --> [ b ] --> [ a ] --> null
//
// A node never changes once it is on the stack, so `top` is the only shared variable. A thread reads it, works out the new
// top, and stores that by compare-and-swap. If another thread has changed it meanwhile, the swap fails, and it tries again.
// No node is ever pushed twice, so an unchanged top means an unchanged stack: the ABA problem cannot arise.
namespace System.Collections.Concurrent;

public class ConcurrentStack<T> : IProducerConsumerCollection<T>, IReadOnlyCollection<T>
{
    sealed class Node
    {
        internal T Item;
        internal Node Below;
    }

    volatile Node top;

    public ConcurrentStack() { }

    public ConcurrentStack(IEnumerable<T> collection)
    {
        Require.NotNull(collection, "collection");
        foreach (T item in collection) top = new Node { Item = item, Below = top };
    }

    public bool IsEmpty => top == null;
    public int Count => CountFrom(top);
    public void Clear() => top = null;

    static int CountFrom(Node node)
    {
        int count = 0;
        for (; node != null; node = node.Below) count++;
        return count;
    }

    // Pushing

    public void Push(T item)
    {
        var node = new Node { Item = item };
        PushChain(node, node);
    }

    public void PushRange(T[] items) => PushRange(items, 0, items?.Length ?? 0);

    // The items go on in one step, so no other thread's can come between them.
    public void PushRange(T[] items, int startIndex, int count)
    {
        Require.NotNull(items, "items");
        Require.Range(startIndex, count, items.Length);
        if (count == 0) return;
        Node lowest = new Node { Item = items[startIndex] }, highest = lowest;
        for (int i = 1; i < count; i++) highest = new Node { Item = items[startIndex + i], Below = highest };
        PushChain(highest, lowest);
    }

    void PushChain(Node highest, Node lowest)
    {
        while (true)
        {
            Node seen = lowest.Below = top;
            if (Interlocked.CompareExchange(ref top, highest, seen) == seen) return;
        }
    }

    // Popping

    public bool TryPeek(out T result) => Read(top, out result);
    public bool TryPop(out T result) => Read(PopChain(1), out result);
    public int TryPopRange(T[] items) => TryPopRange(items, 0, items?.Length ?? 0);

    public int TryPopRange(T[] items, int startIndex, int count)
    {
        Require.NotNull(items, "items");
        Require.Range(startIndex, count, items.Length);
        int popped = 0;
        for (Node node = PopChain(count); node != null && popped < count; node = node.Below) items[startIndex + popped++] = node.Item;
        return popped;
    }

    // Takes up to `count` nodes off in one step, and returns the old top.
    Node PopChain(int count)
    {
        while (true)
        {
            Node seen = top, rest = seen;
            for (int i = 0; i < count && rest != null; i++) rest = rest.Below;
            if (rest == seen || Interlocked.CompareExchange(ref top, rest, seen) == seen) return seen;
        }
    }

    static bool Read(Node node, out T item)
    {
        item = node != null ? node.Item : default(T);
        return node != null;
    }

    // Since nodes never change, one read of `top` is a snapshot of the whole stack.
    public T[] ToArray()
    {
        Node node = top;
        var items = new T[CountFrom(node)];
        for (int i = 0; node != null; node = node.Below) items[i++] = node.Item;
        return items;
    }

    public void CopyTo(T[] array, int index) => Snapshot.CopyTo(ToArray(), array, index);
    public IEnumerator<T> GetEnumerator() => new ArrayEnumerator<T>(ToArray());
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    bool IProducerConsumerCollection<T>.TryTake(out T item) => TryPop(out item);

    bool IProducerConsumerCollection<T>.TryAdd(T item)
    {
        Push(item);
        return true;
    }
}

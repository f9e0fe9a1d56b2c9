// LinkedList.cs: a doubly linked list, which adds or removes an item at a known node in constant time.
//
// It takes no lock. A change writes several links, so two threads can leave nodes out of the chain, or
// follow a link that has just become null.
namespace System.Collections.Generic;

public sealed class LinkedListNode<T>
{
    internal LinkedList<T> list;
    internal LinkedListNode<T> previous, next;
    T item;

    public LinkedListNode(T value) => item = value;

    public LinkedList<T> List => list;
    public LinkedListNode<T> Previous => previous;
    public LinkedListNode<T> Next => next;

    public T Value
    {
        get => item;
        set => item = value;
    }
}

public class LinkedList<T> : ICollection<T>, IReadOnlyCollection<T>
{
    LinkedListNode<T> first, last;
    int count, version;

    public LinkedList() { }

    public LinkedList(IEnumerable<T> collection)
    {
        Require.NotNull(collection, "collection");
        foreach (T item in collection) AddLast(item);
    }

    public int Count => count;
    public LinkedListNode<T> First => first;
    public LinkedListNode<T> Last => last;
    bool ICollection<T>.IsReadOnly => false;

    void ICollection<T>.Add(T item) => AddLast(item);
    public LinkedListNode<T> AddFirst(T value) => Link(null, new LinkedListNode<T>(value), first);
    public LinkedListNode<T> AddLast(T value) => Link(last, new LinkedListNode<T>(value), null);
    public void AddFirst(LinkedListNode<T> node) => Link(null, node, first);
    public void AddLast(LinkedListNode<T> node) => Link(last, node, null);
    public void AddAfter(LinkedListNode<T> node, LinkedListNode<T> newNode) => Link(Own(node), newNode, node.next);
    public void AddBefore(LinkedListNode<T> node, LinkedListNode<T> newNode) => Link(Own(node).previous, newNode, node);

    public LinkedListNode<T> AddAfter(LinkedListNode<T> node, T value) =>
        Link(Own(node), new LinkedListNode<T>(value), node.next);

    public LinkedListNode<T> AddBefore(LinkedListNode<T> node, T value) =>
        Link(Own(node).previous, new LinkedListNode<T>(value), node);

    public void Remove(LinkedListNode<T> node) => Unlink(Own(node));
    public void RemoveFirst() => Unlink(first ?? throw new InvalidOperationException("The LinkedList is empty."));
    public void RemoveLast() => Unlink(last ?? throw new InvalidOperationException("The LinkedList is empty."));
    public bool Contains(T value) => Find(value) != null;
    public void CopyTo(T[] array, int index) => Elements<T>.CopyEach(this, count, array, index);

    public bool Remove(T value)
    {
        LinkedListNode<T> node = Find(value);
        if (node != null) Unlink(node);
        return node != null;
    }

    public void Clear()
    {
        for (int left = count; left > 0 && first != null; left--) Unlink(first);
        first = last = null;
        count = 0;
        version++;
    }

    public LinkedListNode<T> Find(T value)
    {
        LinkedListNode<T> node = first;
        while (node != null && !Defaults<T>.AreEqual(node.Value, value)) node = node.next;
        return node;
    }

    public LinkedListNode<T> FindLast(T value)
    {
        LinkedListNode<T> node = last;
        while (node != null && !Defaults<T>.AreEqual(node.Value, value)) node = node.previous;
        return node;
    }

    LinkedListNode<T> Own(LinkedListNode<T> node)
    {
        Require.NotNull(node, "node");
        if (node.list == this) return node;
        throw new InvalidOperationException("The LinkedList node does not belong to current LinkedList.");
    }

    // Puts the node between two neighbours. A null neighbour is an end of the list.
    LinkedListNode<T> Link(LinkedListNode<T> previous, LinkedListNode<T> node, LinkedListNode<T> next)
    {
        Require.NotNull(node, "node");
        if (node.list != null)
            throw new InvalidOperationException("The LinkedList node already belongs to a LinkedList.");
        node.list = this;
        Connect(node, next);
        Connect(previous, node);
        count++;
        version++;
        return node;
    }

    void Unlink(LinkedListNode<T> node)
    {
        Connect(node.previous, node.next);
        node.list = null;
        node.previous = node.next = null;
        count--;
        version++;
    }

    void Connect(LinkedListNode<T> previous, LinkedListNode<T> next)
    {
        if (previous == null) first = next;
        else previous.next = next;
        if (next == null) last = previous;
        else next.previous = previous;
    }

    public Enumerator GetEnumerator() => new Enumerator(this);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => count == 0 ? Elements<T>.None() : GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<T>)this).GetEnumerator();

    public struct Enumerator : IEnumerator<T>
    {
        readonly LinkedList<T> list;
        readonly int version;
        LinkedListNode<T> node;
        T current;

        internal Enumerator(LinkedList<T> list)
        {
            this.list = list;
            version = list.version;
            node = list.first;
        }

        public T Current => current;
        object IEnumerator.Current => current;
        public void Dispose() { }
        void IEnumerator.Reset() => node = version == list.version ? list.first : throw CollectionErrors.Modified();

        public bool MoveNext()
        {
            if (version != list.version) throw CollectionErrors.Modified();
            if (node == null) return false;
            current = node.Value;
            node = node.next;
            return true;
        }
    }
}

// PriorityQueue.cs: a queue that gives out the element with the smallest priority first.
//
// It is a min-heap in which each node has four children: those of node i are 4i + 1 to 4i + 4, and none has a
// smaller priority than i. Elements of equal priority come out in no useful order, though in the same one as
// on .NET. It takes no lock.
namespace System.Collections.Generic;

public class PriorityQueue<TElement, TPriority>
{
    const int Children = 4;

    TElement[] elements;
    TPriority[] priorities;
    int count, version;
    readonly IComparer<TPriority> comparer;
    readonly Comparison<TPriority> compare;

    public PriorityQueue() : this(0, null) { }
    public PriorityQueue(IComparer<TPriority> comparer) : this(0, comparer) { }

    public PriorityQueue(int initialCapacity, IComparer<TPriority> comparer = null)
    {
        Require.NotNegative(initialCapacity, "initialCapacity");
        elements = new TElement[initialCapacity];
        priorities = new TPriority[initialCapacity];
        this.comparer = comparer;
        compare = Defaults<TPriority>.OrderOf(comparer);
    }

    public PriorityQueue(
        IEnumerable<(TElement Element, TPriority Priority)> items, IComparer<TPriority> comparer = null)
        : this(0, comparer) => EnqueueRange(items);

    public int Count => count;
    public IComparer<TPriority> Comparer => comparer ?? Comparer<TPriority>.Default;
    public UnorderedItemsCollection UnorderedItems => new UnorderedItemsCollection(this);
    public TElement Peek() => count > 0 ? elements[0] : throw new InvalidOperationException("Queue empty.");

    public void Enqueue(TElement element, TPriority priority) => SiftUp(NewNode(), element, priority);

    // An empty queue takes all the items and then orders them from the bottom up, in linear time.
    public void EnqueueRange(IEnumerable<(TElement Element, TPriority Priority)> items)
    {
        Require.NotNull(items, "items");
        bool wasEmpty = count == 0;
        foreach (var item in items)
        {
            if (wasEmpty) Store(NewNode(), item.Element, item.Priority);
            else Enqueue(item.Element, item.Priority);
        }
        if (!wasEmpty || count < 2) return;
        for (int node = (count - 2) / Children; node >= 0; node--) SiftDown(node, elements[node], priorities[node]);
    }

    public void EnqueueRange(IEnumerable<TElement> elements, TPriority priority)
    {
        Require.NotNull(elements, "elements");
        foreach (TElement element in elements) Enqueue(element, priority);
    }

    public TElement Dequeue()
    {
        TElement first = Peek();
        RemoveNode(0);
        return first;
    }

    public bool TryPeek(out TElement element, out TPriority priority) =>
        Read(count > 0 ? 0 : -1, out element, out priority);

    public bool TryDequeue(out TElement element, out TPriority priority)
    {
        if (!TryPeek(out element, out priority)) return false;
        RemoveNode(0);
        return true;
    }

    public TElement DequeueEnqueue(TElement element, TPriority priority)
    {
        TElement first = Peek();
        version++;
        SiftDown(0, element, priority);
        return first;
    }

    public TElement EnqueueDequeue(TElement element, TPriority priority) =>
        count > 0 && compare(priority, priorities[0]) > 0 ? DequeueEnqueue(element, priority) : element;

    public bool Remove(TElement element, out TElement removedElement, out TPriority priority)
    {
        int node = Elements<TElement>.IndexOf(elements, element, 0, count, 1);
        if (!Read(node, out removedElement, out priority)) return false;
        RemoveNode(node);
        return true;
    }

    public void Clear()
    {
        Elements<TElement>.Clear(elements, 0, count);
        Elements<TPriority>.Clear(priorities, 0, count);
        count = 0;
        version++;
    }

    bool Read(int node, out TElement element, out TPriority priority)
    {
        element = node >= 0 ? elements[node] : default(TElement);
        priority = node >= 0 ? priorities[node] : default(TPriority);
        return node >= 0;
    }

    void Store(int node, TElement element, TPriority priority)
    {
        elements[node] = element;
        priorities[node] = priority;
    }

    int NewNode()
    {
        int node = count;
        version++;
        if (node == elements.Length) EnsureCapacity(node + 1);
        count = node + 1;
        return node;
    }

    public int EnsureCapacity(int capacity)
    {
        Require.NotNegative(capacity, "capacity");
        int old = elements.Length, grown = old + (old < 4 ? 4 : old);
        if (capacity > old) Resize(grown < capacity ? capacity : grown);
        return elements.Length;
    }

    public void TrimExcess()
    {
        if (count < (int)(elements.Length * 0.9)) Resize(count);
    }

    void Resize(int capacity)
    {
        version++;
        priorities = Elements<TPriority>.Resized(priorities, count, capacity);
        elements = Elements<TElement>.Resized(elements, count, capacity);
    }

    // The last node's element fills the gap.
    void RemoveNode(int node)
    {
        int last = --count;
        version++;
        if (node < last)
        {
            TPriority priority = priorities[last];
            if (node > 0 && compare(priority, priorities[node]) < 0) SiftUp(node, elements[last], priority);
            else SiftDown(node, elements[last], priority);
        }
        Store(last, default(TElement), default(TPriority));
    }

    // Stores the element at `node` or above it, moving each larger parent down.
    void SiftUp(int node, TElement element, TPriority priority)
    {
        while (node > 0)
        {
            int parent = (node - 1) / Children;
            if (compare(priority, priorities[parent]) >= 0) break;
            Store(node, elements[parent], priorities[parent]);
            node = parent;
        }
        Store(node, element, priority);
    }

    // Stores the element at `node` or below it, moving the smallest child up for as long as that is smaller.
    void SiftDown(int node, TElement element, TPriority priority)
    {
        int size = count;
        for (int first = Children * node + 1; first < size; first = Children * node + 1)
        {
            int smallest = first;
            for (int child = first + 1; child < first + Children && child < size; child++)
                if (compare(priorities[child], priorities[smallest]) < 0) smallest = child;
            if (compare(priority, priorities[smallest]) <= 0) break;
            Store(node, elements[smallest], priorities[smallest]);
            node = smallest;
        }
        Store(node, element, priority);
    }

    public sealed class UnorderedItemsCollection : IReadOnlyCollection<(TElement Element, TPriority Priority)>
    {
        readonly PriorityQueue<TElement, TPriority> queue;

        internal UnorderedItemsCollection(PriorityQueue<TElement, TPriority> queue) => this.queue = queue;
        public int Count => queue.count;
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
        public IEnumerator<(TElement Element, TPriority Priority)> GetEnumerator() => Walk(queue.version);

        IEnumerator<(TElement Element, TPriority Priority)> Walk(int version)
        {
            for (int node = 0; version == queue.version && node < queue.count; node++)
                yield return (queue.elements[node], queue.priorities[node]);
            if (version != queue.version) throw CollectionErrors.Modified();
        }
    }
}

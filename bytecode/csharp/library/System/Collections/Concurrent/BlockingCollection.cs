// BlockingCollection.cs: the bounded buffer. A consumer waits while it is empty, and a producer while it is full.
//
// Both kinds of thread wait on one monitor, so a single Pulse could wake the wrong kind, and be lost. It uses PulseAll.
// That is needed only when the buffer stops being empty or stops being full, since nobody starts to wait in between.
//
// CompleteAdding tells the consumers that no more will come. To test IsCompleted and then call Take is a race: Take throws
// if the end comes between the two. GetConsumingEnumerable waits for an item or for the end in one step.
//
// The methods that wait for any of several collections are in BlockingCollectionAny.cs.
namespace System.Collections.Concurrent;

[Described("blocking collection", "{count} items")]
public partial class BlockingCollection<T> : IReadOnlyCollection<T>, IDisposable
{
    const int Unbounded = -1, MostYields = 8;
    const long Passed = 0; // A deadline for a call that must not wait.

    [Gate] readonly object gate = new object();
    readonly int capacity;
    readonly bool yieldsFirst = !Native.IsExplored(); // To yield would only give `explore` more to try.
    int count;
    bool isAddingCompleted;
    volatile bool isDisposed;

    // The items are in the collection that the program gave, or else in a circular buffer, whose length is a power of two.
    readonly IProducerConsumerCollection<T> given;
    T[] ring;
    int head; // The index of the oldest item.

    public BlockingCollection()
    {
        capacity = Unbounded;
        ring = new T[4];
    }

    public BlockingCollection(int boundedCapacity) : this() => capacity = Positive(boundedCapacity);

    public BlockingCollection(IProducerConsumerCollection<T> collection)
    {
        capacity = Unbounded;
        given = collection ?? throw new ArgumentNullException("collection");
        count = collection.Count;
    }

    public BlockingCollection(IProducerConsumerCollection<T> collection, int boundedCapacity) : this(collection)
    {
        capacity = Positive(boundedCapacity);
        if (count > capacity) throw new ArgumentException("The collection has more items than boundedCapacity allows.");
    }

    static int Positive(int boundedCapacity) =>
        boundedCapacity > 0 ? boundedCapacity : throw new ArgumentOutOfRangeException("boundedCapacity");

    public int BoundedCapacity => isDisposed ? throw Disposed() : capacity;
    public int Count { get { lock (gate) return isDisposed ? throw Disposed() : count; } }
    public bool IsAddingCompleted { get { lock (gate) return isDisposed ? throw Disposed() : isAddingCompleted; } }
    public bool IsCompleted { get { lock (gate) return isDisposed ? throw Disposed() : isAddingCompleted && count == 0; } }

    // As in .NET, this wakes nobody.
    public void Dispose() => isDisposed = true;

    static Exception Disposed() => new ObjectDisposedException("BlockingCollection", "The collection has been disposed.");

    void WakeAll()
    {
        Monitor.PulseAll(gate);
        if (watchers != null) WakeWatchers();
    }

    // To sleep and be woken costs far more than to move an item. So, as in .NET, a thread that expects to wait first offers
    // its core to the others a few times. It reads `count` without the lock, which will do for a guess.
    void YieldWhileCountIs(int blocking)
    {
        for (int i = 0; i < MostYields && count == blocking; i++) Thread.Yield();
    }

    // Adding

    public void Add(T item) => Put(item, Timeout.Never, null);
    public void Add(T item, CancellationToken cancellationToken) => Put(item, Timeout.Never, cancellationToken.Source);
    public bool TryAdd(T item) => Put(item, Passed, null);
    public bool TryAdd(T item, TimeSpan timeout) => TryAdd(item, Timeout.Of(timeout));
    public bool TryAdd(T item, int millisecondsTimeout) => Put(item, Timeout.Deadline(millisecondsTimeout), null);

    public bool TryAdd(T item, int millisecondsTimeout, CancellationToken cancellationToken) =>
        Put(item, Timeout.Deadline(millisecondsTimeout), cancellationToken.Source);

    bool Put(T item, long deadline, CancellationTokenSource cancellation)
    {
        if (yieldsFirst && count == capacity && deadline == Timeout.Never) YieldWhileCountIs(capacity);
        lock (gate)
        {
            if (isDisposed) throw Disposed();
            cancellation?.ThrowIfCancelled();
            while (count == capacity && !isAddingCompleted)
                if (!Timeout.Wait(gate, deadline, cancellation)) return false;
            if (isAddingCompleted) throw new InvalidOperationException("Nothing can be added after CompleteAdding.");

            if (given == null)
            {
                if (count == ring.Length) Grow();
                ring[(head + count) & (ring.Length - 1)] = item;
            }
            else if (!given.TryAdd(item)) throw new InvalidOperationException("The underlying collection refused the item.");
            if (count++ == 0) WakeAll();
            return true;
        }
    }

    void Grow()
    {
        ring = OldestFirst(2 * ring.Length);
        head = 0;
    }

    T[] OldestFirst(int length)
    {
        var copy = new T[length];
        int beforeWrap = Math.Min(count, ring.Length - head);
        Elements<T>.Copy(ring, head, copy, 0, beforeWrap);
        Elements<T>.Copy(ring, 0, copy, beforeWrap, count - beforeWrap);
        return copy;
    }

    public void CompleteAdding()
    {
        lock (gate)
        {
            if (isDisposed) throw Disposed();
            isAddingCompleted = true;
            WakeAll();
        }
    }

    // Taking

    public T Take() => Get(out T item, Timeout.Never, null) ? item : throw Exhausted();
    public T Take(CancellationToken cancellationToken) => Get(out T item, Timeout.Never, cancellationToken.Source) ? item : throw Exhausted();
    public bool TryTake(out T item) => Get(out item, Passed, null);
    public bool TryTake(out T item, TimeSpan timeout) => TryTake(out item, Timeout.Of(timeout));
    public bool TryTake(out T item, int millisecondsTimeout) => Get(out item, Timeout.Deadline(millisecondsTimeout), null);

    public bool TryTake(out T item, int millisecondsTimeout, CancellationToken cancellationToken) =>
        Get(out item, Timeout.Deadline(millisecondsTimeout), cancellationToken.Source);

    static Exception Exhausted() => new InvalidOperationException("The collection is empty, and CompleteAdding has been called.");

    // Returns false at the deadline, or if the collection is completed.
    bool Get(out T item, long deadline, CancellationTokenSource cancellation)
    {
        if (yieldsFirst && count == 0 && deadline == Timeout.Never) YieldWhileCountIs(0);
        lock (gate)
        {
            if (isDisposed) throw Disposed();
            cancellation?.ThrowIfCancelled();
            while (count == 0)
            {
                item = default(T);
                if (isAddingCompleted || !Timeout.Wait(gate, deadline, cancellation)) return false;
            }

            if (given == null)
            {
                item = ring[head];
                ring[head] = default(T);
                head = (head + 1) & (ring.Length - 1);
            }
            else if (!given.TryTake(out item)) throw new InvalidOperationException("The underlying collection was changed directly.");
            if (count-- == capacity) WakeAll();
            return true;
        }
    }

    public IEnumerable<T> GetConsumingEnumerable() => new Consumer(this, null);
    public IEnumerable<T> GetConsumingEnumerable(CancellationToken cancellationToken) => new Consumer(this, cancellationToken.Source);

    // An iterator would do, but this takes fewer steps for each item.
    sealed class Consumer : IEnumerable<T>, IEnumerator<T>
    {
        readonly BlockingCollection<T> source;
        readonly CancellationTokenSource cancellation;
        T current;

        internal Consumer(BlockingCollection<T> source, CancellationTokenSource cancellation)
        {
            this.source = source;
            this.cancellation = cancellation;
        }

        // A collection that is completed ends the loop quietly, even if the token is cancelled.
        public bool MoveNext() =>
            (cancellation == null || !cancellation.IsCancellationRequested || !source.IsCompleted) &&
            source.Get(out current, Timeout.Never, cancellation);

        public T Current => current;
        object IEnumerator.Current => current;
        public void Reset() => throw new NotSupportedException();
        public void Dispose() { }
        public IEnumerator<T> GetEnumerator() => new Consumer(source, cancellation);
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    }

    // A plain foreach takes nothing out, and does not wait. It sees the items that were there when it began.

    public T[] ToArray()
    {
        lock (gate) return isDisposed ? throw Disposed() : given == null ? OldestFirst(count) : given.ToArray();
    }

    public void CopyTo(T[] array, int index) => Snapshot.CopyTo(ToArray(), array, index);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => new ArrayEnumerator<T>(ToArray());
    IEnumerator IEnumerable.GetEnumerator() => new ArrayEnumerator<T>(ToArray());
}

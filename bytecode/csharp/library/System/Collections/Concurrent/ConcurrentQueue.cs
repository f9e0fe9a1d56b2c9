// ConcurrentQueue.cs: a first-in, first-out collection that threads can share.
//
// This is the simplest way to make a collection safe: a plain one, and a private lock that every method takes. No method
// runs the program's code or waits while it holds the lock, so the lock can be no part of a deadlock. .NET's queue takes
// no lock, but a program sees the same thing: each call happens in one step, and two calls are two steps.
namespace System.Collections.Concurrent;

[Described("concurrent queue")]
public class ConcurrentQueue<T> : IProducerConsumerCollection<T>, IReadOnlyCollection<T>
{
    [Gate] readonly object gate = new object();
    readonly Queue<T> items;

    public ConcurrentQueue() => items = new Queue<T>();
    public ConcurrentQueue(IEnumerable<T> collection) => items = new Queue<T>(collection);

    public int Count { get { lock (gate) return items.Count; } }
    public bool IsEmpty => Count == 0;

    public void Enqueue(T item)
    {
        lock (gate) items.Enqueue(item);
    }

    public bool TryDequeue(out T result)
    {
        lock (gate) return items.TryDequeue(out result);
    }

    public bool TryPeek(out T result)
    {
        lock (gate) return items.TryPeek(out result);
    }

    public void Clear()
    {
        lock (gate) items.Clear();
    }

    public T[] ToArray()
    {
        lock (gate) return items.ToArray();
    }

    public void CopyTo(T[] array, int index) => Snapshot.CopyTo(ToArray(), array, index);
    public IEnumerator<T> GetEnumerator() => new ArrayEnumerator<T>(ToArray());
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    bool IProducerConsumerCollection<T>.TryTake(out T item) => TryDequeue(out item);

    bool IProducerConsumerCollection<T>.TryAdd(T item)
    {
        Enqueue(item);
        return true;
    }
}

// IProducerConsumerCollection.cs: a collection that threads add to and take from at the same time.
//
// To ask whether there is an item and then take it would be a race, since another thread can come between the two. So
// TryTake does both in one step. Count and IsEmpty can be out of date by the time that they return.
namespace System.Collections.Concurrent;

public interface IProducerConsumerCollection<T> : IEnumerable<T>
{
    int Count { get; }
    bool TryAdd(T item);
    bool TryTake(out T item);
    T[] ToArray();
    void CopyTo(T[] array, int index);
}

// The concurrent queue, stack and bag are enumerated through a copy, which later changes do not affect.
internal static class Snapshot
{
    internal static void CopyTo<T>(T[] items, T[] array, int index)
    {
        Require.NotNull(array, "array");
        Require.NotNegative(index, "index");
        Elements<T>.Copy(items, 0, array, index, items.Length);
    }
}

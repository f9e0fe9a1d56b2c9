// ConcurrentBag.cs: a collection that threads can share, and that promises no order.
//
// Each thread adds to a list of its own, and takes back its newest item first. A thread whose list is empty takes the
// *oldest* item of another's, which is called work stealing. So a bag looks like a stack to one thread, and like a queue
// between two. .NET lets a thread use its own list without a lock. Here one lock guards them all; the order is the same.
namespace System.Collections.Concurrent;

[Described("concurrent bag", "{count} items")]
public class ConcurrentBag<T> : IProducerConsumerCollection<T>, IReadOnlyCollection<T>
{
    sealed class ThreadList
    {
        internal int ThreadId;
        internal ThreadList Older;
        internal readonly List<T> Items = new List<T>();
        internal int Stolen; // So many slots at the start of Items are no longer in use.

        internal bool IsEmpty => Items.Count == Stolen;
    }

    [Gate] readonly object gate = new object();
    ThreadList newest;
    int count;

    public ConcurrentBag() { }

    public ConcurrentBag(IEnumerable<T> collection)
    {
        Require.NotNull(collection, "collection");
        foreach (T item in collection) Add(item);
    }

    public int Count { get { lock (gate) return count; } }
    public bool IsEmpty => Count == 0;

    // Null if this thread has never added.
    ThreadList OwnList()
    {
        int id = Environment.CurrentManagedThreadId;
        ThreadList list = newest;
        while (list != null && list.ThreadId != id) list = list.Older;
        return list;
    }

    public void Add(T item)
    {
        lock (gate)
        {
            ThreadList own = OwnList() ?? (newest = new ThreadList { ThreadId = Environment.CurrentManagedThreadId, Older = newest });
            own.Items.Add(item);
            count++;
        }
    }

    public bool TryTake(out T result) => Find(true, out result);
    public bool TryPeek(out T result) => Find(false, out result);

    bool Find(bool removes, out T result)
    {
        lock (gate)
        {
            if (count == 0)
            {
                result = default(T);
                return false;
            }
            ThreadList own = OwnList(), list = own ?? newest;
            while (list.IsEmpty) list = list.Older ?? newest;
            int index = list == own ? list.Items.Count - 1 : list.Stolen;
            result = list.Items[index];
            if (removes) Remove(list, index);
            return true;
        }
    }

    // The stolen slots are dropped only once they are half of the list, so a steal takes constant time on average.
    void Remove(ThreadList list, int index)
    {
        count--;
        if (index == list.Items.Count - 1) list.Items.RemoveAt(index);
        else list.Items[list.Stolen++] = default(T);
        if (list.Stolen <= list.Items.Count / 2) return;
        list.Items.RemoveRange(0, list.Stolen);
        list.Stolen = 0;
    }

    public void Clear()
    {
        lock (gate)
        {
            for (ThreadList list = newest; list != null; list = list.Older)
            {
                list.Items.Clear();
                list.Stolen = 0;
            }
            count = 0;
        }
    }

    public T[] ToArray()
    {
        lock (gate)
        {
            var items = new T[count];
            int filled = 0;
            for (ThreadList list = newest; list != null; list = list.Older)
                for (int i = list.Items.Count - 1; i >= list.Stolen; i--) items[filled++] = list.Items[i];
            return items;
        }
    }

    public void CopyTo(T[] array, int index) => Snapshot.CopyTo(ToArray(), array, index);
    public IEnumerator<T> GetEnumerator() => new ArrayEnumerator<T>(ToArray());
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    bool IProducerConsumerCollection<T>.TryAdd(T item)
    {
        Add(item);
        return true;
    }
}

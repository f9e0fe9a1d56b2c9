// Queue.cs: a first-in, first-out collection, in a circular buffer.
//
// The oldest item is at `head`, and the next one to come goes to `tail`. Both wrap around at the end of the
// array. It takes no lock, so two threads can dequeue the same item, or leave `count` wrong.
namespace System.Collections.Generic;

public class Queue<T> : IReadOnlyCollection<T>
{
    T[] items;
    int head, tail, count, version;

    public Queue() => items = new T[0];

    public Queue(int capacity)
    {
        Require.NotNegative(capacity, "capacity");
        items = new T[capacity];
    }

    public Queue(IEnumerable<T> collection)
    {
        var list = new List<T>(collection);
        items = list.items;
        count = list.Count;
        tail = count == items.Length ? 0 : count;
    }

    public int Count => count;
    public int Capacity => items.Length;
    public T Peek() => count != 0 ? items[head] : throw new InvalidOperationException("Queue empty.");
    public T Dequeue() => TryDequeue(out T item) ? item : throw new InvalidOperationException("Queue empty.");

    public void Enqueue(T item)
    {
        if (count == items.Length) Grow(count + 1);
        T[] array = items;
        int index = tail;
        array[index] = item;
        tail = index + 1 == array.Length ? 0 : index + 1;
        count++;
        version++;
    }

    public bool TryPeek(out T result)
    {
        bool hasItem = count != 0;
        result = hasItem ? items[head] : default(T);
        return hasItem;
    }

    public bool TryDequeue(out T result)
    {
        if (count == 0)
        {
            result = default(T);
            return false;
        }
        T[] array = items;
        int index = head;
        result = array[index];
        array[index] = default(T);
        head = index + 1 == array.Length ? 0 : index + 1;
        count--;
        version++;
        return true;
    }

    // How many of `size` items lie from `head` to the end of the array. The rest have wrapped to its start.
    int BeforeWrap(int size) => size < items.Length - head ? size : items.Length - head;

    public bool Contains(T item)
    {
        int size = count, first = BeforeWrap(size);
        return Elements<T>.IndexOf(items, item, head, first, 1) >= 0 ||
               Elements<T>.IndexOf(items, item, 0, size - first, 1) >= 0;
    }

    public void Clear()
    {
        int size = count, first = BeforeWrap(size);
        Elements<T>.Clear(items, head, first);
        Elements<T>.Clear(items, 0, size - first);
        head = tail = count = 0;
        version++;
    }

    public void CopyTo(T[] array, int arrayIndex)
    {
        int size = count, first = BeforeWrap(size);
        Require.Room(array, arrayIndex, size);
        Elements<T>.Copy(items, head, array, arrayIndex, first);
        Elements<T>.Copy(items, 0, array, arrayIndex + first, size - first);
    }

    public T[] ToArray()
    {
        var array = new T[count];
        CopyTo(array, 0);
        return array;
    }

    public int EnsureCapacity(int capacity)
    {
        Require.NotNegative(capacity, "capacity");
        if (capacity > items.Length) Grow(capacity);
        return items.Length;
    }

    public void TrimExcess()
    {
        if (count < (int)(items.Length * 0.9)) Resize(count);
    }

    void Grow(int needed)
    {
        int length = items.Length, larger = length + (length < 4 ? 4 : length);
        Resize(larger < needed ? needed : larger);
    }

    void Resize(int capacity)
    {
        var array = new T[capacity];
        CopyTo(array, 0);
        items = array;
        head = 0;
        tail = count == capacity ? 0 : count;
        version++;
    }

    public Enumerator GetEnumerator() => new Enumerator(this);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => count == 0 ? Elements<T>.None() : GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<T>)this).GetEnumerator();

    public struct Enumerator : IEnumerator<T>
    {
        readonly Queue<T> queue;
        readonly int version;
        int offset; // From the queue's head.
        T current;

        internal Enumerator(Queue<T> queue)
        {
            this.queue = queue;
            version = queue.version;
        }

        public T Current => current;
        object IEnumerator.Current => current;
        public void Dispose() { }
        void IEnumerator.Reset() => offset = version == queue.version ? 0 : throw CollectionErrors.Modified();

        public bool MoveNext()
        {
            if (version != queue.version) throw CollectionErrors.Modified();
            if (offset >= queue.count)
            {
                current = default(T);
                return false;
            }
            T[] array = queue.items;
            int index = queue.head + offset++;
            current = array[index < array.Length ? index : index - array.Length];
            return true;
        }
    }
}

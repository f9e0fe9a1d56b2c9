// Stack.cs: a last-in, first-out collection, in an array whose last used slot is the top.
//
// It takes no lock, so two threads can pop the same item, or push into the same slot.
namespace System.Collections.Generic;

public class Stack<T> : IReadOnlyCollection<T>
{
    T[] items;
    int count, version;

    public Stack() => items = new T[0];

    public Stack(int capacity)
    {
        Require.NotNegative(capacity, "capacity");
        items = new T[capacity];
    }

    public Stack(IEnumerable<T> collection)
    {
        var list = new List<T>(collection);
        items = list.items;
        count = list.Count;
    }

    public int Count => count;
    public int Capacity => items.Length;
    public T Peek() => TryPeek(out T item) ? item : throw new InvalidOperationException("Stack empty.");
    public T Pop() => TryPop(out T item) ? item : throw new InvalidOperationException("Stack empty.");
    public bool Contains(T item) => Elements<T>.IndexOf(items, item, count - 1, count, -1) >= 0;

    public void Push(T item)
    {
        int top = count;
        if (top >= items.Length) EnsureCapacity(top + 1);
        items[top] = item;
        version++;
        count = top + 1;
    }

    public bool TryPeek(out T result)
    {
        int top = count - 1;
        result = top >= 0 ? items[top] : default(T);
        return top >= 0;
    }

    public bool TryPop(out T result)
    {
        int top = count - 1;
        if (top < 0)
        {
            result = default(T);
            return false;
        }
        version++;
        count = top;
        result = items[top];
        items[top] = default(T);
        return true;
    }

    public void Clear()
    {
        Elements<T>.Clear(items, 0, count);
        count = 0;
        version++;
    }

    public int EnsureCapacity(int capacity)
    {
        Require.NotNegative(capacity, "capacity");
        T[] old = items;
        int doubled = old.Length == 0 ? 4 : 2 * old.Length;
        if (capacity > old.Length)
            items = Elements<T>.Resized(old, old.Length, doubled < capacity ? capacity : doubled);
        return items.Length;
    }

    public void TrimExcess()
    {
        if (count < (int)(items.Length * 0.9)) items = Elements<T>.Resized(items, count, count);
    }

    // Copies and enumerators give the top item first.
    public void CopyTo(T[] array, int arrayIndex)
    {
        int size = count;
        Require.Room(array, arrayIndex, size);
        for (int i = size - 1; i >= 0; i--) array[arrayIndex++] = items[i];
    }

    public T[] ToArray()
    {
        var array = new T[count];
        CopyTo(array, 0);
        return array;
    }

    public Enumerator GetEnumerator() => new Enumerator(this);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => count == 0 ? Elements<T>.None() : GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<T>)this).GetEnumerator();

    public struct Enumerator : IEnumerator<T>
    {
        readonly Stack<T> stack;
        readonly int version;
        int left;
        T current;

        internal Enumerator(Stack<T> stack)
        {
            this.stack = stack;
            version = stack.version;
            left = stack.count;
        }

        public T Current => current;
        object IEnumerator.Current => current;
        public void Dispose() { }
        void IEnumerator.Reset() => left = version == stack.version ? stack.count : throw CollectionErrors.Modified();

        public bool MoveNext()
        {
            if (version != stack.version) throw CollectionErrors.Modified();
            bool hasNext = left > 0;
            current = hasNext ? stack.items[--left] : default(T);
            return hasNext;
        }
    }
}

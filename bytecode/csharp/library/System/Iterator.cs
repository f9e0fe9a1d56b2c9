// Iterator.cs: the objects behind `yield`. The compiler makes a subclass of these for each iterator; see
// bytecode/csharp/check/iterator.c.
//
// An iterator has no lock. If two threads call MoveNext at once, they can get the same item, or end it early.
namespace System;

internal abstract class Iterator<T> : IEnumerator<T>
{
    const int Running = -1;

    // 0 at the start, and the number of the `yield` while it is suspended there. Only a `yield` changes it from
    // Running, so it stays that way once the body has ended or thrown.
    [InternalState] int state;
    [InternalState] internal bool isDisposing;
    internal T current;

    // Runs the body from the `yield` with this number. At the next, it sets `state` and `current`, and returns true.
    internal abstract bool Resume(int at);

    public T Current => current;
    object IEnumerator.Current => current;

    public bool MoveNext()
    {
        int at = state;
        if (at == Running) return false;
        state = Running;
        return Resume(at);
    }

    // The body returns as soon as it is resumed, which runs its finally blocks.
    public void Dispose()
    {
        isDisposing = true;
        if (state > 0) MoveNext();
        state = Running;
    }

    public void Reset() => throw new NotSupportedException();
}

internal abstract class IteratorSequence<T> : IEnumerable<T>
{
    [InternalState] Iterator<T> primary; // The enumerator that in .NET would be the sequence itself.

    internal abstract Iterator<T> Start();

    // In .NET the sequence is its own enumerator, and is used again once it has been disposed of. So the next
    // enumerator starts with the Current that the last one ended with.
    public IEnumerator<T> GetEnumerator()
    {
        Iterator<T> made = Start(), last = primary;
        if (last != null && !last.isDisposing) return made;
        if (last != null) made.current = last.current;
        return primary = made;
    }

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}

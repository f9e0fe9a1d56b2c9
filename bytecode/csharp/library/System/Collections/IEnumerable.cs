// IEnumerable.cs: the untyped interfaces behind `foreach`, which IEnumerable<T> and IEnumerator<T> extend.
namespace System.Collections;

public interface IEnumerable
{
    IEnumerator GetEnumerator();
}

// A position in a sequence. It starts before the first item, so MoveNext comes before Current.
public interface IEnumerator
{
    object Current { get; }
    bool MoveNext();
    void Reset();
}

// ReadOnlyCollection.cs: a view of a list through which it cannot be changed.
//
// It is not a copy, so it shows the list's later changes, and is no safer than the list to share between threads.
namespace System.Collections.ObjectModel;

public class ReadOnlyCollection<T> : IList<T>, IReadOnlyList<T>
{
    readonly IList<T> list;

    public ReadOnlyCollection(IList<T> list) => this.list = list ?? throw new ArgumentNullException("list");

    protected IList<T> Items => list;
    public int Count => list.Count;
    public T this[int index] => list[index];
    public bool Contains(T value) => list.Contains(value);
    public int IndexOf(T value) => list.IndexOf(value);
    public void CopyTo(T[] array, int index) => list.CopyTo(array, index);
    public IEnumerator<T> GetEnumerator() => list.GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => list.GetEnumerator();

    bool ICollection<T>.IsReadOnly => true;
    void ICollection<T>.Add(T item) => throw CollectionErrors.ReadOnly();
    void ICollection<T>.Clear() => throw CollectionErrors.ReadOnly();
    bool ICollection<T>.Remove(T item) => throw CollectionErrors.ReadOnly();
    void IList<T>.Insert(int index, T item) => throw CollectionErrors.ReadOnly();
    void IList<T>.RemoveAt(int index) => throw CollectionErrors.ReadOnly();

    T IList<T>.this[int index]
    {
        get => list[index];
        set => throw CollectionErrors.ReadOnly();
    }
}

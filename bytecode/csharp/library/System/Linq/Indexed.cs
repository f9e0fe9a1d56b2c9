// Indexed.cs: the queries whose items can be reached by index, without enumerating those before them.
//
// A range is one, and so is a Select, Skip or Take of an array, a list or another such query. This lets Last,
// ElementAt and Skip take constant time. A program can see it too: a selector runs only for the items reached.
namespace System.Linq;

internal abstract class Indexed<T> : IEnumerable<T>
{
    internal abstract int Count { get; }
    internal abstract T ItemAt(int index);

    // Whether reading an item calls the program's code. LINQ's Count makes those calls, as .NET's does.
    internal virtual bool CallsSelector => false;

    internal virtual bool Contains(T item) => Enumerable.Contains(this, item, null);

    // The source as an Indexed, or null if it can only be enumerated.
    internal static Indexed<T> Of(IEnumerable<T> source) =>
        source is IList<T> list ? new IndexedList<T>(list) : source as Indexed<T>;

    public abstract IEnumerator<T> GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    protected IEnumerator<T> EachByIndex()
    {
        for (int i = 0; i < Count; i++) yield return ItemAt(i);
    }
}

internal sealed class IndexedList<T> : Indexed<T>
{
    readonly IList<T> list;

    internal IndexedList(IList<T> list) => this.list = list;
    internal override int Count => list.Count;
    internal override T ItemAt(int index) => list[index];
    public override IEnumerator<T> GetEnumerator() => list.GetEnumerator();
}

internal sealed class IndexedRange : Indexed<int>
{
    readonly int start, count;

    internal IndexedRange(int start, int count)
    {
        this.start = start;
        this.count = count;
    }

    internal override int Count => count;
    internal override int ItemAt(int index) => start + index;
    internal override bool Contains(int item) => item >= start && (long)item - start < count;

    public override IEnumerator<int> GetEnumerator()
    {
        for (int i = 0; i < count; i++) yield return start + i;
    }
}

internal sealed class IndexedRepeat<T> : Indexed<T>
{
    readonly T element;
    readonly int count;

    internal IndexedRepeat(T element, int count)
    {
        this.element = element;
        this.count = count;
    }

    internal override int Count => count;
    internal override T ItemAt(int index) => element;
    public override IEnumerator<T> GetEnumerator() => EachByIndex();
}

internal sealed class IndexedSelect<TSource, TResult> : Indexed<TResult>
{
    readonly Indexed<TSource> source;
    readonly Func<TSource, TResult> selector;

    internal IndexedSelect(Indexed<TSource> source, Func<TSource, TResult> selector)
    {
        this.source = source;
        this.selector = selector;
    }

    internal override int Count => source.Count;
    internal override bool CallsSelector => true;
    internal override TResult ItemAt(int index) => selector(source.ItemAt(index));

    // This uses the source's own enumerator, which throws if a list is changed meanwhile.
    public override IEnumerator<TResult> GetEnumerator()
    {
        foreach (TSource item in source) yield return selector(item);
    }
}

// At most `limit` items from index `start` on. As in .NET, it does not notice that a list has been changed.
internal sealed class IndexedSlice<T> : Indexed<T>
{
    readonly Indexed<T> source;
    readonly int start, limit;

    internal IndexedSlice(Indexed<T> source, int start, int limit)
    {
        this.source = source;
        this.start = start;
        this.limit = limit;
    }

    internal override bool CallsSelector => source.CallsSelector;
    internal override T ItemAt(int index) => source.ItemAt(start + index);
    public override IEnumerator<T> GetEnumerator() => EachByIndex();

    internal override int Count
    {
        get
        {
            int rest = source.Count - start;
            return rest < 0 ? 0 : rest < limit ? rest : limit;
        }
    }

    // A slice of a slice is one slice of the source, so that a loop of Skip(1) does not build a chain.
    internal static Indexed<T> Create(Indexed<T> source, int start, int limit)
    {
        if (!(source is IndexedSlice<T> earlier) || start > int.MaxValue - earlier.start)
            return new IndexedSlice<T>(source, start, limit);
        int rest = start < earlier.limit ? earlier.limit - start : 0;
        return new IndexedSlice<T>(earlier.source, earlier.start + start, rest < limit ? rest : limit);
    }
}

// Ordering.cs: the LINQ operators that sort.
//
// An ordered query reads all of its source and computes each item's keys once. It then sorts the items' indexes,
// and breaks a tie between keys by the index, which makes the sort stable.
namespace System.Linq;

public interface IOrderedEnumerable<out TElement> : IEnumerable<TElement> { }

public static partial class Enumerable
{
    public static IOrderedEnumerable<T> Order<T>(this IEnumerable<T> source, IComparer<T> comparer = null) =>
        OrderBy(source, item => item, comparer);

    public static IOrderedEnumerable<T> OrderDescending<T>(this IEnumerable<T> source, IComparer<T> comparer = null) =>
        OrderByDescending(source, item => item, comparer);

    public static IOrderedEnumerable<TSource> OrderBy<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer = null) =>
        new OrderedQuery<TSource, TKey>(source, null, keySelector, comparer, false);

    public static IOrderedEnumerable<TSource> OrderByDescending<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer = null) =>
        new OrderedQuery<TSource, TKey>(source, null, keySelector, comparer, true);

    public static IOrderedEnumerable<TSource> ThenBy<TSource, TKey>(
        this IOrderedEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer = null) =>
        new OrderedQuery<TSource, TKey>(source, (ISortKeys<TSource>)source, keySelector, comparer, false);

    public static IOrderedEnumerable<TSource> ThenByDescending<TSource, TKey>(
        this IOrderedEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer = null) =>
        new OrderedQuery<TSource, TKey>(source, (ISortKeys<TSource>)source, keySelector, comparer, true);
}

// What ThenBy needs of the query before it. This is an interface so that it is covariant, as that query's type is.
internal interface ISortKeys<out T>
{
    IEnumerable<T> Source { get; }

    // Reads the source, and gives its items unsorted. `order` compares two of them, given their indexes.
    T[] Load(out Comparison<int> order);
}

internal abstract class OrderedQuery<T> : IOrderedEnumerable<T>, ISortKeys<T>
{
    public abstract IEnumerable<T> Source { get; }
    public abstract T[] Load(out Comparison<int> order);
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public IEnumerator<T> GetEnumerator()
    {
        T[] items = Load(out Comparison<int> order);
        foreach (int index in SortedIndexes(items.Length, order)) yield return items[index];
    }

    static int[] SortedIndexes(int count, Comparison<int> order)
    {
        var indexes = new int[count];
        for (int i = 0; i < count; i++) indexes[i] = i;
        Introsort<int, int>.Sort(indexes, count, (a, b) =>
        {
            int byKeys = order(a, b);
            return byKeys != 0 ? byKeys : a - b;
        });
        return indexes;
    }

    // Finds the item that would come last, or first, in linear time. Of tied items, the later one would come last.
    internal bool TryEnd(bool last, out T found)
    {
        T[] items = Load(out Comparison<int> order);
        int best = 0;
        for (int i = 1; i < items.Length; i++)
            if ((order(i, best) >= 0) == last) best = i;
        found = items.Length > 0 ? items[best] : default(T);
        return items.Length > 0;
    }
}

// One key of a sort. It decides only between items that the `earlier` keys, if there are any, leave tied.
internal sealed class OrderedQuery<T, TKey> : OrderedQuery<T>
{
    readonly IEnumerable<T> source;
    readonly ISortKeys<T> earlier;
    readonly Func<T, TKey> keySelector;
    readonly IComparer<TKey> comparer;
    readonly bool isDescending;

    internal OrderedQuery(IEnumerable<T> source, ISortKeys<T> earlier, Func<T, TKey> keySelector,
                          IComparer<TKey> comparer, bool isDescending)
    {
        this.source = source ?? throw new ArgumentNullException("source");
        this.earlier = earlier;
        this.keySelector = keySelector ?? throw new ArgumentNullException("keySelector");
        this.comparer = comparer;
        this.isDescending = isDescending;
    }

    public override IEnumerable<T> Source => earlier == null ? source : earlier.Source;

    public override T[] Load(out Comparison<int> order)
    {
        Comparison<int> earlierOrder = null;
        T[] items = earlier == null ? Elements<T>.From(source) : earlier.Load(out earlierOrder);
        var keys = new TKey[items.Length];
        for (int i = 0; i < keys.Length; i++) keys[i] = keySelector(items[i]);
        Comparison<TKey> compare = Defaults<TKey>.OrderOf(comparer);
        order = (a, b) =>
        {
            int result = earlierOrder == null ? 0 : earlierOrder(a, b);
            if (result != 0) return result;
            result = compare(keys[a], keys[b]);
            return !isDescending || result == 0 ? result : result < 0 ? 1 : -1;
        };
        return items;
    }
}

// Grouping.cs: the LINQ operators that gather items by key: GroupBy, ToLookup and the joins.
//
// All of them build a Lookup, which is a hash table from each key to its items. Groups come in the order in which
// their keys first appeared, and a null key makes a group like any other.
namespace System.Linq;

public interface IGrouping<out TKey, out TElement> : IEnumerable<TElement>
{
    TKey Key { get; }
}

public interface ILookup<TKey, TElement> : IEnumerable<IGrouping<TKey, TElement>>
{
    int Count { get; }
    IEnumerable<TElement> this[TKey key] { get; }
    bool Contains(TKey key);
}

public static partial class Enumerable
{
    public static ILookup<TKey, TSource> ToLookup<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer = null) =>
        ToLookup(source, keySelector, item => item, comparer);

    public static ILookup<TKey, TElement> ToLookup<TSource, TKey, TElement>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector,
        IEqualityComparer<TKey> comparer = null)
    {
        Require.NotNull(source, "source");
        Require.NotNull(keySelector, "keySelector");
        Require.NotNull(elementSelector, "elementSelector");
        var lookup = new Lookup<TKey, TElement>(comparer);
        foreach (TSource item in source) lookup.Add(keySelector(item), elementSelector(item));
        return lookup;
    }

    public static IEnumerable<IGrouping<TKey, TSource>> GroupBy<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer = null) =>
        GroupBy(source, keySelector, item => item, comparer);

    public static IEnumerable<IGrouping<TKey, TElement>> GroupBy<TSource, TKey, TElement>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector,
        IEqualityComparer<TKey> comparer = null)
    {
        Require.NotNull(source, "source");
        Require.NotNull(keySelector, "keySelector");
        Require.NotNull(elementSelector, "elementSelector");
        return Iterate();

        IEnumerable<IGrouping<TKey, TElement>> Iterate()
        {
            foreach (var each in ToLookup(source, keySelector, elementSelector, comparer)) yield return each;
        }
    }

    public static IEnumerable<TResult> GroupBy<TSource, TKey, TResult>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector,
        Func<TKey, IEnumerable<TSource>, TResult> resultSelector, IEqualityComparer<TKey> comparer = null) =>
        GroupBy(source, keySelector, item => item, resultSelector, comparer);

    public static IEnumerable<TResult> GroupBy<TSource, TKey, TElement, TResult>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector,
        Func<TKey, IEnumerable<TElement>, TResult> resultSelector, IEqualityComparer<TKey> comparer = null)
    {
        Require.NotNull(source, "source");
        Require.NotNull(keySelector, "keySelector");
        Require.NotNull(elementSelector, "elementSelector");
        Require.NotNull(resultSelector, "resultSelector");
        return Select(GroupBy(source, keySelector, elementSelector, comparer), each => resultSelector(each.Key, each));
    }

    public static IEnumerable<KeyValuePair<TKey, int>> CountBy<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector,
        IEqualityComparer<TKey> keyComparer = null) =>
        GroupBy(source, keySelector, (key, items) => new KeyValuePair<TKey, int>(key, Count(items)), keyComparer);

    public static IEnumerable<TResult> Join<TOuter, TInner, TKey, TResult>(
        this IEnumerable<TOuter> outer, IEnumerable<TInner> inner, Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector, Func<TOuter, TInner, TResult> resultSelector,
        IEqualityComparer<TKey> comparer = null)
    {
        Require.NotNull(outer, "outer");
        Require.NotNull(inner, "inner");
        Require.NotNull(outerKeySelector, "outerKeySelector");
        Require.NotNull(innerKeySelector, "innerKeySelector");
        Require.NotNull(resultSelector, "resultSelector");
        var matched = GroupJoin(outer, inner, outerKeySelector, innerKeySelector,
                                (item, matches) => Select(matches, match => resultSelector(item, match)), comparer);
        return SelectMany(matched, results => results);
    }

    // In a join, a null key matches nothing.
    public static IEnumerable<TResult> GroupJoin<TOuter, TInner, TKey, TResult>(
        this IEnumerable<TOuter> outer, IEnumerable<TInner> inner, Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector, Func<TOuter, IEnumerable<TInner>, TResult> resultSelector,
        IEqualityComparer<TKey> comparer = null)
    {
        Require.NotNull(outer, "outer");
        Require.NotNull(inner, "inner");
        Require.NotNull(outerKeySelector, "outerKeySelector");
        Require.NotNull(innerKeySelector, "innerKeySelector");
        Require.NotNull(resultSelector, "resultSelector");
        return Iterate();

        IEnumerable<TResult> Iterate()
        {
            ILookup<TKey, TInner> lookup = null;
            foreach (TOuter item in outer)
            {
                lookup ??= ToLookup(inner, innerKeySelector, comparer);
                TKey key = outerKeySelector(item);
                yield return resultSelector(item, key == null ? new TInner[0] : lookup[key]);
            }
        }
    }
}

internal sealed class Grouping<TKey, TElement> : ReadOnlyCollection<TElement>, IGrouping<TKey, TElement>
{
    internal Grouping(TKey key) : base(new List<TElement>()) => Key = key;
    public TKey Key { get; }
    internal void Append(TElement element) => Items.Add(element);
}

public class Lookup<TKey, TElement> : ILookup<TKey, TElement>
{
    // A Dictionary's public members refuse a null key, so this class uses its internal ones.
    readonly Dictionary<TKey, Grouping<TKey, TElement>> groups;

    internal Lookup(IEqualityComparer<TKey> comparer) =>
        groups = new Dictionary<TKey, Grouping<TKey, TElement>>(comparer);

    public int Count => groups.Count;
    public bool Contains(TKey key) => groups.Find(key) >= 0;
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public IEnumerable<TElement> this[TKey key]
    {
        get
        {
            int entry = groups.Find(key);
            if (entry < 0) return new TElement[0];
            return groups.values[entry];
        }
    }

    public IEnumerator<IGrouping<TKey, TElement>> GetEnumerator()
    {
        foreach (Grouping<TKey, TElement> each in groups.Values) yield return each;
    }

    internal void Add(TKey key, TElement element)
    {
        int entry = groups.Find(key);
        Grouping<TKey, TElement> target = entry >= 0 ? groups.values[entry] : new Grouping<TKey, TElement>(key);
        if (entry < 0) groups.FindOrAdd(key, target);
        target.Append(element);
    }
}

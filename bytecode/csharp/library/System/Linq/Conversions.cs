// Conversions.cs: the LINQ operators that run a query at once and keep its items in a collection.
namespace System.Linq;

public static partial class Enumerable
{
    public static List<TSource> ToList<TSource>(this IEnumerable<TSource> source)
    {
        Require.NotNull(source, "source");
        if (source is ICollection<TSource>) return new List<TSource>(source);
        int known = KnownCount(source);
        var list = new List<TSource>(known < 0 ? 0 : known);
        list.AddRange(source);
        if (list.Count < list.Capacity) list.Capacity = list.Count;
        return list;
    }

    public static TSource[] ToArray<TSource>(this IEnumerable<TSource> source)
    {
        Require.NotNull(source, "source");
        return Elements<TSource>.From(source, source is ICollection<TSource> ? 0 : Math.Max(KnownCount(source), 0));
    }

    public static HashSet<TSource> ToHashSet<TSource>(
        this IEnumerable<TSource> source, IEqualityComparer<TSource> comparer = null)
    {
        Require.NotNull(source, "source");
        return new HashSet<TSource>(source, comparer);
    }

    public static Dictionary<TKey, TSource> ToDictionary<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer = null) =>
        ToDictionary(source, keySelector, item => item, comparer);

    public static Dictionary<TKey, TElement> ToDictionary<TSource, TKey, TElement>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector,
        IEqualityComparer<TKey> comparer = null)
    {
        Require.NotNull(source, "source");
        Require.NotNull(keySelector, "keySelector");
        Require.NotNull(elementSelector, "elementSelector");
        var dictionary = new Dictionary<TKey, TElement>(comparer);
        foreach (TSource item in source) dictionary.Add(keySelector(item), elementSelector(item));
        return dictionary;
    }

    public static Dictionary<TKey, TValue> ToDictionary<TKey, TValue>(
        this IEnumerable<KeyValuePair<TKey, TValue>> source, IEqualityComparer<TKey> comparer = null) =>
        ToDictionary(source, pair => pair.Key, pair => pair.Value, comparer);

    public static Dictionary<TKey, TValue> ToDictionary<TKey, TValue>(
        this IEnumerable<(TKey Key, TValue Value)> source, IEqualityComparer<TKey> comparer = null) =>
        ToDictionary(source, pair => pair.Key, pair => pair.Value, comparer);
}

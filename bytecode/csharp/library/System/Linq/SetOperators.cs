// SetOperators.cs: the LINQ operators that treat sequences as sets.
//
// Each gives an item once, where it first appears, and uses a HashSet to remember what it has seen.
namespace System.Linq;

public static partial class Enumerable
{
    public static IEnumerable<TSource> Distinct<TSource>(
        this IEnumerable<TSource> source, IEqualityComparer<TSource> comparer = null) =>
        DistinctBy(source, item => item, comparer);

    public static IEnumerable<TSource> DistinctBy<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer = null)
    {
        Require.NotNull(source, "source");
        Require.NotNull(keySelector, "keySelector");
        return Iterate();

        IEnumerable<TSource> Iterate()
        {
            var seen = new HashSet<TKey>(comparer);
            foreach (TSource item in source)
                if (seen.Add(keySelector(item))) yield return item;
        }
    }

    public static IEnumerable<TSource> Union<TSource>(
        this IEnumerable<TSource> first, IEnumerable<TSource> second, IEqualityComparer<TSource> comparer = null) =>
        Distinct(Concat(first, second), comparer);

    public static IEnumerable<TSource> UnionBy<TSource, TKey>(
        this IEnumerable<TSource> first, IEnumerable<TSource> second, Func<TSource, TKey> keySelector,
        IEqualityComparer<TKey> comparer = null) =>
        DistinctBy(Concat(first, second), keySelector, comparer);

    public static IEnumerable<TSource> Intersect<TSource>(
        this IEnumerable<TSource> first, IEnumerable<TSource> second, IEqualityComparer<TSource> comparer = null) =>
        IntersectBy(first, second, item => item, comparer);

    public static IEnumerable<TSource> IntersectBy<TSource, TKey>(
        this IEnumerable<TSource> first, IEnumerable<TKey> second, Func<TSource, TKey> keySelector,
        IEqualityComparer<TKey> comparer = null)
    {
        Require.NotNull(first, "first");
        Require.NotNull(second, "second");
        Require.NotNull(keySelector, "keySelector");
        return Iterate();

        IEnumerable<TSource> Iterate()
        {
            var wanted = new HashSet<TKey>(second, comparer);
            foreach (TSource item in first)
                if (wanted.Remove(keySelector(item))) yield return item;
        }
    }

    public static IEnumerable<TSource> Except<TSource>(
        this IEnumerable<TSource> first, IEnumerable<TSource> second, IEqualityComparer<TSource> comparer = null) =>
        ExceptBy(first, second, item => item, comparer);

    public static IEnumerable<TSource> ExceptBy<TSource, TKey>(
        this IEnumerable<TSource> first, IEnumerable<TKey> second, Func<TSource, TKey> keySelector,
        IEqualityComparer<TKey> comparer = null)
    {
        Require.NotNull(first, "first");
        Require.NotNull(second, "second");
        Require.NotNull(keySelector, "keySelector");
        return Iterate();

        IEnumerable<TSource> Iterate()
        {
            var seen = new HashSet<TKey>(second, comparer);
            foreach (TSource item in first)
                if (seen.Add(keySelector(item))) yield return item;
        }
    }
}

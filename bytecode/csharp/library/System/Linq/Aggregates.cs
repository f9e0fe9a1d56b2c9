// Aggregates.cs: the LINQ operators that reduce a sequence to one answer, apart from sums and averages.
//
// They run at once. A collection is asked for its count, or whether it has an item, and is not enumerated.
namespace System.Linq;

public static partial class Enumerable
{
    // The number of items if that is known without enumerating them, or else -1.
    static int KnownCount<TSource>(IEnumerable<TSource> source)
    {
        if (source is ICollection<TSource> collection) return collection.Count;
        if (source is IReadOnlyCollection<TSource> readable) return readable.Count;
        if (source is Indexed<TSource> indexed) return indexed.Count;
        return source is OrderedQuery<TSource> ordered ? KnownCount(ordered.Source) : -1;
    }

    public static bool TryGetNonEnumeratedCount<TSource>(this IEnumerable<TSource> source, out int count)
    {
        Require.NotNull(source, "source");
        int known = KnownCount(source);
        count = known < 0 ? 0 : known;
        return known >= 0;
    }

    public static int Count<TSource>(this IEnumerable<TSource> source)
    {
        Require.NotNull(source, "source");
        if (source is OrderedQuery<TSource> ordered) return Count(ordered.Source);
        if (source is Concatenation<TSource> joined) return joined.Count();
        int known = source is Indexed<TSource> indexed && indexed.CallsSelector ? -1 : KnownCount(source);
        return known >= 0 ? known : (int)LongCount(source);
    }

    public static int Count<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        (int)LongCount(source, predicate);

    public static long LongCount<TSource>(this IEnumerable<TSource> source)
    {
        Require.NotNull(source, "source");
        long count = 0;
        using IEnumerator<TSource> items = source.GetEnumerator();
        while (items.MoveNext()) count++;
        return count;
    }

    public static long LongCount<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate)
    {
        Require.NotNull(source, "source");
        Require.NotNull(predicate, "predicate");
        long count = 0;
        foreach (TSource item in source)
            if (predicate(item)) count++;
        return count;
    }

    public static bool Any<TSource>(this IEnumerable<TSource> source)
    {
        Require.NotNull(source, "source");
        int known = KnownCount(source);
        if (known >= 0) return known > 0;
        using IEnumerator<TSource> items = source.GetEnumerator();
        return items.MoveNext();
    }

    public static bool Any<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        TryFirst(source, predicate, out TSource found);

    public static bool All<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate)
    {
        Require.NotNull(source, "source");
        Require.NotNull(predicate, "predicate");
        foreach (TSource item in source)
            if (!predicate(item)) return false;
        return true;
    }

    public static bool Contains<TSource>(this IEnumerable<TSource> source, TSource value)
    {
        if (source is ICollection<TSource> collection) return collection.Contains(value);
        return source is Indexed<TSource> indexed ? indexed.Contains(value) : Contains(source, value, null);
    }

    public static bool Contains<TSource>(
        this IEnumerable<TSource> source, TSource value, IEqualityComparer<TSource> comparer)
    {
        Require.NotNull(source, "source");
        foreach (TSource item in source)
            if (AreEqual(item, value, comparer)) return true;
        return false;
    }

    public static bool SequenceEqual<TSource>(
        this IEnumerable<TSource> first, IEnumerable<TSource> second, IEqualityComparer<TSource> comparer = null)
    {
        Require.NotNull(first, "first");
        Require.NotNull(second, "second");
        if (first is ICollection<TSource> one && second is ICollection<TSource> other && one.Count != other.Count)
            return false;
        using IEnumerator<TSource> left = first.GetEnumerator();
        using IEnumerator<TSource> right = second.GetEnumerator();
        while (left.MoveNext())
            if (!right.MoveNext() || !AreEqual(left.Current, right.Current, comparer)) return false;
        return !right.MoveNext();
    }

    static bool AreEqual<T>(T x, T y, IEqualityComparer<T> comparer) =>
        comparer == null ? Defaults<T>.AreEqual(x, y) : comparer.Equals(x, y);

    public static TSource Aggregate<TSource>(this IEnumerable<TSource> source, Func<TSource, TSource, TSource> func)
    {
        Require.NotNull(source, "source");
        Require.NotNull(func, "func");
        using IEnumerator<TSource> items = source.GetEnumerator();
        if (!items.MoveNext()) throw NoElements();
        TSource result = items.Current;
        while (items.MoveNext()) result = func(result, items.Current);
        return result;
    }

    public static TAccumulate Aggregate<TSource, TAccumulate>(
        this IEnumerable<TSource> source, TAccumulate seed, Func<TAccumulate, TSource, TAccumulate> func)
    {
        Require.NotNull(source, "source");
        Require.NotNull(func, "func");
        foreach (TSource item in source) seed = func(seed, item);
        return seed;
    }

    public static TResult Aggregate<TSource, TAccumulate, TResult>(
        this IEnumerable<TSource> source, TAccumulate seed, Func<TAccumulate, TSource, TAccumulate> func,
        Func<TAccumulate, TResult> resultSelector)
    {
        Require.NotNull(source, "source");
        Require.NotNull(func, "func");
        Require.NotNull(resultSelector, "resultSelector");
        return resultSelector(Aggregate(source, seed, func));
    }

    public static TSource Min<TSource>(this IEnumerable<TSource> source) => Extreme(source, null, false);

    public static TSource Min<TSource>(this IEnumerable<TSource> source, IComparer<TSource> comparer) =>
        Extreme(source, comparer, false);

    public static TResult Min<TSource, TResult>(this IEnumerable<TSource> source, Func<TSource, TResult> selector) =>
        Extreme(Select(source, selector), null, false);

    public static TSource MinBy<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer = null) =>
        ExtremeBy(source, keySelector, comparer, false);

    public static TSource Max<TSource>(this IEnumerable<TSource> source) => Extreme(source, null, true);

    public static TSource Max<TSource>(this IEnumerable<TSource> source, IComparer<TSource> comparer) =>
        Extreme(source, comparer, true);

    public static TResult Max<TSource, TResult>(this IEnumerable<TSource> source, Func<TSource, TResult> selector) =>
        Extreme(Select(source, selector), null, true);

    public static TSource MaxBy<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer = null) =>
        ExtremeBy(source, keySelector, comparer, true);

    // The first of the largest or of the smallest items, ignoring nulls. With no such item, the answer is null if
    // the type allows that.
    static TSource Extreme<TSource>(IEnumerable<TSource> source, IComparer<TSource> comparer, bool largest)
    {
        Require.NotNull(source, "source");
        TSource best = default(TSource);
        bool hasBest = false;
        foreach (TSource item in source)
        {
            if (item == null || (hasBest && !Beats(item, best, comparer, largest))) continue;
            best = item;
            hasBest = true;
        }
        return hasBest || best == null ? best : throw NoElements();
    }

    // The same by key. If every key is null, the answer is the first item.
    static TSource ExtremeBy<TSource, TKey>(
        IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer, bool largest)
    {
        Require.NotNull(source, "source");
        Require.NotNull(keySelector, "keySelector");
        TSource best = default(TSource);
        TKey bestKey = default(TKey);
        bool hasBest = false;
        foreach (TSource item in source)
        {
            TKey key = keySelector(item);
            if (hasBest && (key == null || (bestKey != null && !Beats(key, bestKey, comparer, largest)))) continue;
            best = item;
            bestKey = key;
            hasBest = true;
        }
        return hasBest || best == null ? best : throw NoElements();
    }

    static bool Beats<T>(T item, T best, IComparer<T> comparer, bool largest)
    {
        int order = comparer == null ? Defaults<T>.Compare(item, best) : comparer.Compare(item, best);
        return largest ? order > 0 : order < 0;
    }
}

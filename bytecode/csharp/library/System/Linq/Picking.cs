// Picking.cs: the LINQ operators that return one item of a sequence.
//
// Each reads no more of its source than it must, and goes straight to the item if the source is Indexed.
namespace System.Linq;

public static partial class Enumerable
{
    public static TSource First<TSource>(this IEnumerable<TSource> source) =>
        TryFirst(source, out TSource item) ? item : throw NoElements();

    public static TSource First<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        TryFirst(source, predicate, out TSource item) ? item : throw NoMatch();

    public static TSource FirstOrDefault<TSource>(this IEnumerable<TSource> source) =>
        TryFirst(source, out TSource item) ? item : default(TSource);

    public static TSource FirstOrDefault<TSource>(this IEnumerable<TSource> source, TSource defaultValue) =>
        TryFirst(source, out TSource item) ? item : defaultValue;

    public static TSource FirstOrDefault<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        TryFirst(source, predicate, out TSource item) ? item : default(TSource);

    public static TSource FirstOrDefault<TSource>(
        this IEnumerable<TSource> source, Func<TSource, bool> predicate, TSource defaultValue) =>
        TryFirst(source, predicate, out TSource item) ? item : defaultValue;

    public static TSource Last<TSource>(this IEnumerable<TSource> source) =>
        TryLast(source, out TSource item) ? item : throw NoElements();

    public static TSource Last<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        TryLast(source, predicate, out TSource item) ? item : throw NoMatch();

    public static TSource LastOrDefault<TSource>(this IEnumerable<TSource> source) =>
        TryLast(source, out TSource item) ? item : default(TSource);

    public static TSource LastOrDefault<TSource>(this IEnumerable<TSource> source, TSource defaultValue) =>
        TryLast(source, out TSource item) ? item : defaultValue;

    public static TSource LastOrDefault<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        TryLast(source, predicate, out TSource item) ? item : default(TSource);

    public static TSource LastOrDefault<TSource>(
        this IEnumerable<TSource> source, Func<TSource, bool> predicate, TSource defaultValue) =>
        TryLast(source, predicate, out TSource item) ? item : defaultValue;

    public static TSource Single<TSource>(this IEnumerable<TSource> source) =>
        TrySingle(source, out TSource item) ? item : throw NoElements();

    public static TSource Single<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        TrySingle(source, predicate, out TSource item) ? item : throw NoMatch();

    public static TSource SingleOrDefault<TSource>(this IEnumerable<TSource> source) =>
        TrySingle(source, out TSource item) ? item : default(TSource);

    public static TSource SingleOrDefault<TSource>(this IEnumerable<TSource> source, TSource defaultValue) =>
        TrySingle(source, out TSource item) ? item : defaultValue;

    public static TSource SingleOrDefault<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        TrySingle(source, predicate, out TSource item) ? item : default(TSource);

    public static TSource SingleOrDefault<TSource>(
        this IEnumerable<TSource> source, Func<TSource, bool> predicate, TSource defaultValue) =>
        TrySingle(source, predicate, out TSource item) ? item : defaultValue;

    public static TSource ElementAt<TSource>(this IEnumerable<TSource> source, int index) =>
        TryElementAt(source, index, out TSource item) ? item : throw CollectionErrors.BadIndex();

    public static TSource ElementAtOrDefault<TSource>(this IEnumerable<TSource> source, int index) =>
        TryElementAt(source, index, out TSource item) ? item : default(TSource);

    static Exception NoElements() => new InvalidOperationException("Sequence contains no elements");
    static Exception NoMatch() => new InvalidOperationException("Sequence contains no matching element");

    static bool TryFirst<TSource>(IEnumerable<TSource> source, out TSource found) =>
        source is OrderedQuery<TSource> ordered ? ordered.TryEnd(false, out found) : TryElementAt(source, 0, out found);

    static bool TryFirst<TSource>(IEnumerable<TSource> source, Func<TSource, bool> predicate, out TSource found)
    {
        Require.NotNull(source, "source");
        Require.NotNull(predicate, "predicate");
        foreach (TSource item in source)
        {
            if (!predicate(item)) continue;
            found = item;
            return true;
        }
        found = default(TSource);
        return false;
    }

    static bool TryLast<TSource>(IEnumerable<TSource> source, out TSource found)
    {
        Require.NotNull(source, "source");
        if (source is OrderedQuery<TSource> ordered) return ordered.TryEnd(true, out found);
        if (source is Reversal<TSource> reversal) return TryFirst(reversal.Source, out found);
        Indexed<TSource> indexed = Indexed<TSource>.Of(source);
        if (indexed != null) return TryElementAt(indexed, indexed.Count - 1, out found);
        bool hasItem = false;
        found = default(TSource);
        foreach (TSource item in source)
        {
            found = item;
            hasItem = true;
        }
        return hasItem;
    }

    static bool TryLast<TSource>(IEnumerable<TSource> source, Func<TSource, bool> predicate, out TSource found)
    {
        Require.NotNull(source, "source");
        Require.NotNull(predicate, "predicate");
        if (!(source is IList<TSource> list)) return TryLast(Where(source, predicate), out found);
        for (int i = list.Count - 1; i >= 0; i--)
        {
            found = list[i];
            if (predicate(found)) return true;
        }
        found = default(TSource);
        return false;
    }

    static bool TrySingle<TSource>(IEnumerable<TSource> source, out TSource found) =>
        TryOnly(source, "Sequence contains more than one element", out found);

    static bool TrySingle<TSource>(IEnumerable<TSource> source, Func<TSource, bool> predicate, out TSource found) =>
        TryOnly(Where(source, predicate), "Sequence contains more than one matching element", out found);

    static bool TryOnly<TSource>(IEnumerable<TSource> source, string messageIfMore, out TSource found)
    {
        Require.NotNull(source, "source");
        using IEnumerator<TSource> items = source.GetEnumerator();
        bool hasItem = items.MoveNext();
        found = hasItem ? items.Current : default(TSource);
        if (hasItem && items.MoveNext()) throw new InvalidOperationException(messageIfMore);
        return hasItem;
    }

    static bool TryElementAt<TSource>(IEnumerable<TSource> source, int index, out TSource found)
    {
        Require.NotNull(source, "source");
        found = default(TSource);
        if (index < 0) return false;
        Indexed<TSource> indexed = Indexed<TSource>.Of(source);
        if (indexed != null)
        {
            if (index >= indexed.Count) return false;
            found = indexed.ItemAt(index);
            return true;
        }
        foreach (TSource item in source)
        {
            if (index-- > 0) continue;
            found = item;
            return true;
        }
        return false;
    }
}

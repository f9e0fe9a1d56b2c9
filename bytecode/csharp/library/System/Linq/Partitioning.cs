// Partitioning.cs: the LINQ operators that keep a run of neighbouring items: Take, Skip and their kin.
namespace System.Linq;

public static partial class Enumerable
{
    // It stops without asking the source for one item more.
    public static IEnumerable<TSource> Take<TSource>(this IEnumerable<TSource> source, int count)
    {
        Require.NotNull(source, "source");
        if (count <= 0) return new TSource[0];
        Indexed<TSource> indexed = Indexed<TSource>.Of(source);
        if (indexed != null) return IndexedSlice<TSource>.Create(indexed, 0, count);
        return Iterate();

        IEnumerable<TSource> Iterate()
        {
            int left = count;
            foreach (TSource item in source)
            {
                yield return item;
                if (--left == 0) break;
            }
        }
    }

    public static IEnumerable<TSource> Skip<TSource>(this IEnumerable<TSource> source, int count)
    {
        Require.NotNull(source, "source");
        Indexed<TSource> indexed = Indexed<TSource>.Of(source);
        if (indexed != null) return IndexedSlice<TSource>.Create(indexed, count < 0 ? 0 : count, int.MaxValue);
        return Iterate();

        IEnumerable<TSource> Iterate()
        {
            int left = count;
            foreach (TSource item in source)
            {
                if (left > 0) left--;
                else yield return item;
            }
        }
    }

    public static IEnumerable<TSource> TakeWhile<TSource>(
        this IEnumerable<TSource> source, Func<TSource, bool> predicate)
    {
        Require.NotNull(source, "source");
        Require.NotNull(predicate, "predicate");
        return TakeWhile(source, (item, index) => predicate(item));
    }

    public static IEnumerable<TSource> TakeWhile<TSource>(
        this IEnumerable<TSource> source, Func<TSource, int, bool> predicate)
    {
        Require.NotNull(source, "source");
        Require.NotNull(predicate, "predicate");
        return Iterate();

        IEnumerable<TSource> Iterate()
        {
            int index = 0;
            foreach (TSource item in source)
            {
                if (!predicate(item, index++)) break;
                yield return item;
            }
        }
    }

    public static IEnumerable<TSource> SkipWhile<TSource>(
        this IEnumerable<TSource> source, Func<TSource, bool> predicate)
    {
        Require.NotNull(source, "source");
        Require.NotNull(predicate, "predicate");
        return SkipWhile(source, (item, index) => predicate(item));
    }

    public static IEnumerable<TSource> SkipWhile<TSource>(
        this IEnumerable<TSource> source, Func<TSource, int, bool> predicate)
    {
        Require.NotNull(source, "source");
        Require.NotNull(predicate, "predicate");
        return Iterate();

        IEnumerable<TSource> Iterate()
        {
            int index = 0;
            bool isSkipping = true;
            foreach (TSource item in source)
            {
                isSkipping = isSkipping && predicate(item, index++);
                if (!isSkipping) yield return item;
            }
        }
    }

    public static IEnumerable<TSource> TakeLast<TSource>(this IEnumerable<TSource> source, int count)
    {
        Require.NotNull(source, "source");
        return Iterate();

        IEnumerable<TSource> Iterate()
        {
            if (count <= 0) yield break;
            int total = KnownCount(source);
            if (total >= 0)
            {
                // The Take is for a concurrent collection, which may grow once it has been counted.
                int kept = Math.Min(count, total);
                foreach (TSource item in Take(Skip(source, total - kept), kept)) yield return item;
                yield break;
            }
            var recent = new Queue<TSource>();
            foreach (TSource item in source)
            {
                if (recent.Count == count) recent.Dequeue();
                recent.Enqueue(item);
            }
            while (recent.Count > 0) yield return recent.Dequeue();
        }
    }

    public static IEnumerable<TSource> SkipLast<TSource>(this IEnumerable<TSource> source, int count)
    {
        Require.NotNull(source, "source");
        return Iterate();

        IEnumerable<TSource> Iterate()
        {
            int total = KnownCount(source);
            if (total >= 0 && count > 0)
            {
                foreach (TSource item in Take(source, total - count)) yield return item;
                yield break;
            }
            var recent = new Queue<TSource>();
            foreach (TSource item in source)
            {
                recent.Enqueue(item);
                if (recent.Count > count) yield return recent.Dequeue();
            }
        }
    }

    public static IEnumerable<TSource[]> Chunk<TSource>(this IEnumerable<TSource> source, int size)
    {
        Require.NotNull(source, "source");
        if (size < 1) throw new ArgumentOutOfRangeException("size");
        return Iterate();

        IEnumerable<TSource[]> Iterate()
        {
            var chunk = new List<TSource>();
            foreach (TSource item in source)
            {
                chunk.Add(item);
                if (chunk.Count < size) continue;
                yield return chunk.ToArray();
                chunk.Clear();
            }
            if (chunk.Count > 0) yield return chunk.ToArray();
        }
    }
}

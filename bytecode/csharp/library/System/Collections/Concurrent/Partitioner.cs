// Partitioner.cs: cutting a range of numbers into pieces, so that each round of a Parallel.ForEach has enough to do.
namespace System.Collections.Concurrent;

[Flags]
public enum EnumerablePartitionerOptions { None = 0, NoBuffering = 1 }

// Here it is only a sequence that the threads of a parallel loop take from, one item at a time.
public class Partitioner<TSource>
{
    internal readonly IEnumerable<TSource> Items;

    internal Partitioner(IEnumerable<TSource> items) => Items = items ?? throw new ArgumentNullException("source");
}

public sealed class OrderablePartitioner<TSource> : Partitioner<TSource>
{
    internal OrderablePartitioner(IEnumerable<TSource> items) : base(items) { }
}

public static class Partitioner
{
    const int PiecesPerCore = 3;

    public static OrderablePartitioner<TSource> Create<TSource>(IEnumerable<TSource> source, EnumerablePartitionerOptions partitionerOptions = 0) =>
        new OrderablePartitioner<TSource>(source);

    public static OrderablePartitioner<TSource> Create<TSource>(IList<TSource> list, bool loadBalance) => new OrderablePartitioner<TSource>(list);

    public static OrderablePartitioner<Tuple<int, int>> Create(int fromInclusive, int toExclusive) =>
        Create(fromInclusive, toExclusive, (int)UsualSize(fromInclusive, toExclusive));

    public static OrderablePartitioner<Tuple<long, long>> Create(long fromInclusive, long toExclusive) =>
        Create(fromInclusive, toExclusive, UsualSize(fromInclusive, toExclusive));

    public static OrderablePartitioner<Tuple<int, int>> Create(int fromInclusive, int toExclusive, int rangeSize) =>
        Cut(fromInclusive, toExclusive, rangeSize, (from, to) => Tuple.Create((int)from, (int)to));

    public static OrderablePartitioner<Tuple<long, long>> Create(long fromInclusive, long toExclusive, long rangeSize) =>
        Cut(fromInclusive, toExclusive, rangeSize, (from, to) => Tuple.Create(from, to));

    static long UsualSize(long from, long to) => Math.Max(1, (to - from) / (PiecesPerCore * Environment.ProcessorCount));

    static OrderablePartitioner<T> Cut<T>(long from, long to, long size, Func<long, long, T> piece)
    {
        if (to <= from) throw new ArgumentOutOfRangeException("toExclusive");
        if (size <= 0) throw new ArgumentOutOfRangeException("rangeSize");
        return new OrderablePartitioner<T>(Pieces(from, to, size, piece));
    }

    static IEnumerable<T> Pieces<T>(long from, long to, long size, Func<long, long, T> piece)
    {
        for (; to - from > size; from += size) yield return piece(from, from + size);
        yield return piece(from, to);
    }
}

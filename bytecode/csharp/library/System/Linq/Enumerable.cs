// Enumerable.cs: the LINQ operators that make, filter and transform sequences. The others are in this folder too.
//
// An operator that returns a sequence checks its arguments at once, and defers the work to an iterator. That runs
// each time the result is enumerated, on the enumerating thread, and pulls one item at a time from its source. So
// a query that is built inside a `lock` but enumerated after it reads its source without the lock.
namespace System.Linq;

public static partial class Enumerable
{
    public static IEnumerable<TResult> Empty<TResult>() => Array.Empty<TResult>();
    public static IEnumerable<TSource> AsEnumerable<TSource>(this IEnumerable<TSource> source) => source;

    public static IEnumerable<int> Range(int start, int count)
    {
        if (count < 0 || (long)start + count - 1 > int.MaxValue) throw new ArgumentOutOfRangeException("count");
        return new IndexedRange(start, count);
    }

    public static IEnumerable<TResult> Repeat<TResult>(TResult element, int count)
    {
        Require.NotNegative(count, "count");
        return new IndexedRepeat<TResult>(element, count);
    }

    public static IEnumerable<TSource> Where<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate)
    {
        Require.NotNull(source, "source");
        Require.NotNull(predicate, "predicate");
        return Iterate();

        IEnumerable<TSource> Iterate()
        {
            foreach (TSource item in source)
                if (predicate(item)) yield return item;
        }
    }

    public static IEnumerable<TSource> Where<TSource>(
        this IEnumerable<TSource> source, Func<TSource, int, bool> predicate)
    {
        Require.NotNull(source, "source");
        Require.NotNull(predicate, "predicate");
        return Iterate();

        IEnumerable<TSource> Iterate()
        {
            int index = 0;
            foreach (TSource item in source)
                if (predicate(item, index++)) yield return item;
        }
    }

    public static IEnumerable<TResult> Select<TSource, TResult>(
        this IEnumerable<TSource> source, Func<TSource, TResult> selector)
    {
        Require.NotNull(source, "source");
        Require.NotNull(selector, "selector");
        Indexed<TSource> indexed = Indexed<TSource>.Of(source);
        if (indexed != null) return new IndexedSelect<TSource, TResult>(indexed, selector);
        return Iterate();

        IEnumerable<TResult> Iterate()
        {
            foreach (TSource item in source) yield return selector(item);
        }
    }

    public static IEnumerable<TResult> Select<TSource, TResult>(
        this IEnumerable<TSource> source, Func<TSource, int, TResult> selector)
    {
        Require.NotNull(source, "source");
        Require.NotNull(selector, "selector");
        return Iterate();

        IEnumerable<TResult> Iterate()
        {
            int index = 0;
            foreach (TSource item in source) yield return selector(item, index++);
        }
    }

    public static IEnumerable<(int Index, TSource Item)> Index<TSource>(this IEnumerable<TSource> source) =>
        Select(source, (item, index) => (index, item));

    public static IEnumerable<TResult> SelectMany<TSource, TResult>(
        this IEnumerable<TSource> source, Func<TSource, IEnumerable<TResult>> selector)
    {
        Require.NotNull(source, "source");
        Require.NotNull(selector, "selector");
        return Iterate();

        IEnumerable<TResult> Iterate()
        {
            foreach (TSource item in source)
                foreach (TResult part in selector(item)) yield return part;
        }
    }

    public static IEnumerable<TResult> SelectMany<TSource, TResult>(
        this IEnumerable<TSource> source, Func<TSource, int, IEnumerable<TResult>> selector)
    {
        Require.NotNull(source, "source");
        Require.NotNull(selector, "selector");
        return Iterate();

        IEnumerable<TResult> Iterate()
        {
            int index = 0;
            foreach (TSource item in source)
                foreach (TResult part in selector(item, index++)) yield return part;
        }
    }

    public static IEnumerable<TResult> SelectMany<TSource, TCollection, TResult>(
        this IEnumerable<TSource> source, Func<TSource, IEnumerable<TCollection>> collectionSelector,
        Func<TSource, TCollection, TResult> resultSelector)
    {
        Require.NotNull(source, "source");
        Require.NotNull(collectionSelector, "collectionSelector");
        Require.NotNull(resultSelector, "resultSelector");
        return Iterate();

        IEnumerable<TResult> Iterate()
        {
            foreach (TSource item in source)
                foreach (TCollection part in collectionSelector(item)) yield return resultSelector(item, part);
        }
    }

    public static IEnumerable<TResult> SelectMany<TSource, TCollection, TResult>(
        this IEnumerable<TSource> source, Func<TSource, int, IEnumerable<TCollection>> collectionSelector,
        Func<TSource, TCollection, TResult> resultSelector)
    {
        Require.NotNull(source, "source");
        Require.NotNull(collectionSelector, "collectionSelector");
        Require.NotNull(resultSelector, "resultSelector");
        return Iterate();

        IEnumerable<TResult> Iterate()
        {
            int index = 0;
            foreach (TSource item in source)
                foreach (TCollection part in collectionSelector(item, index++)) yield return resultSelector(item, part);
        }
    }

    public static IEnumerable<TResult> Cast<TResult>(this IEnumerable source)
    {
        Require.NotNull(source, "source");
        if (source is IEnumerable<TResult> typed) return typed;
        return Iterate();

        IEnumerable<TResult> Iterate()
        {
            foreach (object item in source) yield return (TResult)item;
        }
    }

    public static IEnumerable<TResult> OfType<TResult>(this IEnumerable source)
    {
        Require.NotNull(source, "source");
        return Iterate();

        IEnumerable<TResult> Iterate()
        {
            foreach (object item in source)
                if (item is TResult) yield return (TResult)item;
        }
    }

    public static IEnumerable<TSource> Concat<TSource>(this IEnumerable<TSource> first, IEnumerable<TSource> second)
    {
        Require.NotNull(first, "first");
        Require.NotNull(second, "second");
        return new Concatenation<TSource>(first, second);
    }

    public static IEnumerable<TSource> Append<TSource>(this IEnumerable<TSource> source, TSource element)
    {
        Require.NotNull(source, "source");
        return new Concatenation<TSource>(source, new TSource[] { element });
    }

    public static IEnumerable<TSource> Prepend<TSource>(this IEnumerable<TSource> source, TSource element)
    {
        Require.NotNull(source, "source");
        return new Concatenation<TSource>(new TSource[] { element }, source);
    }

    public static IEnumerable<TSource> DefaultIfEmpty<TSource>(this IEnumerable<TSource> source) =>
        DefaultIfEmpty(source, default(TSource));

    public static IEnumerable<TSource> DefaultIfEmpty<TSource>(this IEnumerable<TSource> source, TSource defaultValue)
    {
        Require.NotNull(source, "source");
        return Iterate();

        IEnumerable<TSource> Iterate()
        {
            bool isEmpty = true;
            foreach (TSource item in source)
            {
                isEmpty = false;
                yield return item;
            }
            if (isEmpty) yield return defaultValue;
        }
    }

    public static IEnumerable<TResult> Zip<TFirst, TSecond, TResult>(
        this IEnumerable<TFirst> first, IEnumerable<TSecond> second, Func<TFirst, TSecond, TResult> resultSelector)
    {
        Require.NotNull(first, "first");
        Require.NotNull(second, "second");
        Require.NotNull(resultSelector, "resultSelector");
        return Iterate();

        IEnumerable<TResult> Iterate()
        {
            using IEnumerator<TFirst> left = first.GetEnumerator();
            using IEnumerator<TSecond> right = second.GetEnumerator();
            while (left.MoveNext() && right.MoveNext()) yield return resultSelector(left.Current, right.Current);
        }
    }

    public static IEnumerable<(TFirst First, TSecond Second)> Zip<TFirst, TSecond>(
        this IEnumerable<TFirst> first, IEnumerable<TSecond> second) =>
        Zip(first, second, (left, right) => (left, right));

    public static IEnumerable<(TFirst First, TSecond Second, TThird Third)> Zip<TFirst, TSecond, TThird>(
        this IEnumerable<TFirst> first, IEnumerable<TSecond> second, IEnumerable<TThird> third)
    {
        var pairs = Zip(first, second);
        Require.NotNull(third, "third");
        return Zip(pairs, third, (pair, last) => (pair.First, pair.Second, last));
    }

    public static IEnumerable<TSource> Reverse<TSource>(this IEnumerable<TSource> source)
    {
        Require.NotNull(source, "source");
        return new Reversal<TSource>(source);
    }
}

// A sequence backwards. Its last item is the first of its source, so Last need not read the others.
internal sealed class Reversal<T> : IEnumerable<T>
{
    internal readonly IEnumerable<T> Source;

    internal Reversal(IEnumerable<T> source) => Source = source;

    public IEnumerator<T> GetEnumerator()
    {
        T[] items = Enumerable.ToArray(Source);
        for (int i = items.Length - 1; i >= 0; i--) yield return items[i];
    }

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}

// One sequence after another. A loop of Append or Concat nests these deeply, so Parts takes the nest apart
// with a stack. Passing each item up through every level would take quadratic time.
internal sealed class Concatenation<T> : IEnumerable<T>
{
    readonly IEnumerable<T> first, second;

    internal Concatenation(IEnumerable<T> first, IEnumerable<T> second)
    {
        this.first = first;
        this.second = second;
    }

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public IEnumerator<T> GetEnumerator()
    {
        foreach (IEnumerable<T> part in Parts())
            foreach (T item in part) yield return item;
    }

    // A part that knows its count is not enumerated.
    internal int Count()
    {
        long count = 0;
        foreach (IEnumerable<T> part in Parts()) count += Enumerable.Count(part);
        return count <= int.MaxValue ? (int)count : throw new OverflowException();
    }

    // The sequences that are joined, in order. None of them is a Concatenation.
    IEnumerable<IEnumerable<T>> Parts()
    {
        var pending = new Stack<IEnumerable<T>>();
        pending.Push(this);
        while (pending.TryPop(out IEnumerable<T> part))
        {
            if (part is Concatenation<T> pair)
            {
                pending.Push(pair.second);
                pending.Push(pair.first);
            }
            else yield return part;
        }
    }
}

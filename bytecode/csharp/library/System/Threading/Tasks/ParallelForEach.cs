// ParallelForEach.cs: Parallel.ForEach, and ForEachAsync. A list is shared out by index, and any other sequence in order.
namespace System.Threading.Tasks;

public static partial class Parallel
{
    // `work` is given the function that finds the item of a runner's present round.
    static ParallelLoopResult OverItems<T>(IEnumerable<T> source, ParallelOptions options, Delegate body,
        Func<Func<ParallelLoopState, T>, Action<ParallelLoopState>> work)
    {
        Given(source, "source");
        Given(body, "body");
        Given(options, "parallelOptions").CancellationToken.ThrowIfCancellationRequested();
        if (source is IList<T> list) return OverRange(0, list.Count, options, body, work(runner => list[(int)runner.Index]));
        using IEnumerator<T> items = source.GetEnumerator();
        return new SequenceLoop<T>(items).Run(options, work(SequenceLoop<T>.ItemOf));
    }

    public static ParallelLoopResult ForEach<TSource>(IEnumerable<TSource> source, Action<TSource> body) =>
        ForEach(source, new ParallelOptions(), body);

    public static ParallelLoopResult ForEach<TSource>(IEnumerable<TSource> source, ParallelOptions parallelOptions,
        Action<TSource> body) =>
        OverItems(source, parallelOptions, body, item => runner => { do body(item(runner)); while (runner.Next()); });

    public static ParallelLoopResult ForEach<TSource>(IEnumerable<TSource> source, Action<TSource, ParallelLoopState> body) =>
        ForEach(source, new ParallelOptions(), body);

    public static ParallelLoopResult ForEach<TSource>(IEnumerable<TSource> source, ParallelOptions parallelOptions,
        Action<TSource, ParallelLoopState> body) =>
        OverItems(source, parallelOptions, body, item => runner => { do body(item(runner), runner); while (runner.Next()); });

    public static ParallelLoopResult ForEach<TSource>(IEnumerable<TSource> source, Action<TSource, ParallelLoopState, long> body) =>
        ForEach(source, new ParallelOptions(), body);

    public static ParallelLoopResult ForEach<TSource>(IEnumerable<TSource> source, ParallelOptions parallelOptions,
        Action<TSource, ParallelLoopState, long> body) =>
        OverItems(source, parallelOptions, body, item => runner => { do body(item(runner), runner, runner.Index); while (runner.Next()); });

    public static ParallelLoopResult ForEach<TSource, TLocal>(IEnumerable<TSource> source,
        Func<TLocal> localInit, Func<TSource, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        ForEach(source, new ParallelOptions(), localInit, body, localFinally);

    public static ParallelLoopResult ForEach<TSource, TLocal>(IEnumerable<TSource> source, ParallelOptions parallelOptions,
        Func<TLocal> localInit, Func<TSource, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        OverItems(source, parallelOptions, body,
            item => WithLocal(localInit, body, localFinally, (runner, local) => body(item(runner), runner, local)));

    public static ParallelLoopResult ForEach<TSource, TLocal>(IEnumerable<TSource> source,
        Func<TLocal> localInit, Func<TSource, ParallelLoopState, long, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        ForEach(source, new ParallelOptions(), localInit, body, localFinally);

    public static ParallelLoopResult ForEach<TSource, TLocal>(IEnumerable<TSource> source, ParallelOptions parallelOptions,
        Func<TLocal> localInit, Func<TSource, ParallelLoopState, long, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        OverItems(source, parallelOptions, body,
            item => WithLocal(localInit, body, localFinally, (runner, local) => body(item(runner), runner, runner.Index, local)));

    // Over a partitioner

    public static ParallelLoopResult ForEach<TSource>(Partitioner<TSource> source, Action<TSource> body) =>
        ForEach(source?.Items, body);

    public static ParallelLoopResult ForEach<TSource>(Partitioner<TSource> source, ParallelOptions parallelOptions,
        Action<TSource> body) => ForEach(source?.Items, parallelOptions, body);

    public static ParallelLoopResult ForEach<TSource>(Partitioner<TSource> source, Action<TSource, ParallelLoopState> body) =>
        ForEach(source?.Items, body);

    public static ParallelLoopResult ForEach<TSource>(Partitioner<TSource> source, ParallelOptions parallelOptions,
        Action<TSource, ParallelLoopState> body) => ForEach(source?.Items, parallelOptions, body);

    public static ParallelLoopResult ForEach<TSource, TLocal>(Partitioner<TSource> source,
        Func<TLocal> localInit, Func<TSource, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        ForEach(source?.Items, localInit, body, localFinally);

    public static ParallelLoopResult ForEach<TSource, TLocal>(Partitioner<TSource> source, ParallelOptions parallelOptions,
        Func<TLocal> localInit, Func<TSource, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        ForEach(source?.Items, parallelOptions, localInit, body, localFinally);

    public static ParallelLoopResult ForEach<TSource>(OrderablePartitioner<TSource> source, Action<TSource, ParallelLoopState, long> body) =>
        ForEach(source?.Items, body);

    // ForEachAsync. A round that awaits needs no thread, so the limit is on the rounds under way. It is one for each core.

    public static Task ForEachAsync<TSource>(IEnumerable<TSource> source, Func<TSource, CancellationToken, ValueTask> body) =>
        ForEachAsync(source, new ParallelOptions(), body);

    public static Task ForEachAsync<TSource>(IEnumerable<TSource> source, CancellationToken cancellationToken,
        Func<TSource, CancellationToken, ValueTask> body) =>
        ForEachAsync(source, new ParallelOptions { CancellationToken = cancellationToken }, body);

    public static Task ForEachAsync<TSource>(IEnumerable<TSource> source, ParallelOptions parallelOptions,
        Func<TSource, CancellationToken, ValueTask> body)
    {
        Given(source, "source");
        Given(body, "body");
        CancellationToken token = Given(parallelOptions, "parallelOptions").CancellationToken;
        if (token.IsCancellationRequested) return Task.FromCanceled(token);
        return new AsyncLoop<TSource>(source.GetEnumerator(), body, token).Start(parallelOptions.ExpectedRunners);
    }

    public static Task ForAsync(int fromInclusive, int toExclusive, Func<int, CancellationToken, ValueTask> body) =>
        ForAsync(fromInclusive, toExclusive, new ParallelOptions(), body);

    public static Task ForAsync(int fromInclusive, int toExclusive, ParallelOptions parallelOptions, Func<int, CancellationToken, ValueTask> body) =>
        toExclusive <= fromInclusive ? Task.CompletedTask : ForEachAsync(Enumerable.Range(fromInclusive, toExclusive - fromInclusive), parallelOptions, body);
}

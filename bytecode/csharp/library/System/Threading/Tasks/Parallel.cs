// Parallel.cs: loops whose iterations (*rounds*) may run together, in any order. ParallelLoop.cs shares them among threads.
//
// Nothing guards a variable that the rounds share. The overloads with a TLocal help with that: each thread gets a value of
// its own from `localInit`, passes it from round to round, and hands it to `localFinally`, which must still take a lock.
namespace System.Threading.Tasks;

public static partial class Parallel
{
    static T Given<T>(T argument, string name) where T : class => argument ?? throw new ArgumentNullException(name);

    // Invoke. Unlike the rounds of a loop, the other actions still run after one has thrown.

    public static void Invoke(params Action[] actions) => Invoke(new ParallelOptions(), actions);

    public static void Invoke(ParallelOptions parallelOptions, params Action[] actions)
    {
        var each = (Action[])Given(actions, "actions").Clone();
        CancellationTokenSource cancellation = Given(parallelOptions, "parallelOptions").CancellationToken.Source;
        cancellation?.ThrowIfCancelled();
        if (Array.Exists(each, action => action == null)) throw new ArgumentException("One of the actions is null.");
        if (each.Length == 0) return;

        var thrown = new Exception[each.Length];
        new RangeLoop(0, each.Length, 1, 1).Run(parallelOptions, runner =>
        {
            do
            {
                try { each[(int)runner.Index](); }
                catch (Exception e) { thrown[(int)runner.Index] = e; }
            } while (runner.Next());
        });
        List<Exception> failures = new List<Exception>(thrown).FindAll(e => e != null);
        if (failures.Count > 0) ParallelLoop.Throw(failures, cancellation);
    }

    // What a runner does with a TLocal

    static Action<ParallelLoopState> WithLocal<TLocal>(Func<TLocal> localInit, Delegate body, Action<TLocal> localFinally,
        Func<ParallelLoopState, TLocal, TLocal> round)
    {
        Given(body, "body");
        Given(localInit, "localInit");
        Given(localFinally, "localFinally");
        return runner =>
        {
            TLocal local = localInit();
            try
            {
                do local = round(runner, local);
                while (runner.Next());
            }
            catch (Exception)
            {
                runner.Loop.End(ParallelLoop.Failed, 0); // The other runners must not go on while localFinally runs.
                throw;
            }
            finally
            {
                localFinally(local);
            }
        };
    }

    // For

    static ParallelLoopResult OverRange(long from, long to, ParallelOptions options, Delegate body, Action<ParallelLoopState> work)
    {
        Given(body, "body");
        Given(options, "parallelOptions");
        if (to <= from) return new ParallelLoopResult(true, null);
        return new RangeLoop(from, to, options.ExpectedRunners, RangeLoop.UsualChunk).Run(options, work);
    }

    public static ParallelLoopResult For(int fromInclusive, int toExclusive, Action<int> body) =>
        For(fromInclusive, toExclusive, new ParallelOptions(), body);

    public static ParallelLoopResult For(int fromInclusive, int toExclusive, ParallelOptions parallelOptions, Action<int> body) =>
        OverRange(fromInclusive, toExclusive, parallelOptions, body, runner => { do body((int)runner.Index); while (runner.Next()); });

    public static ParallelLoopResult For(int fromInclusive, int toExclusive, Action<int, ParallelLoopState> body) =>
        For(fromInclusive, toExclusive, new ParallelOptions(), body);

    public static ParallelLoopResult For(int fromInclusive, int toExclusive, ParallelOptions parallelOptions, Action<int, ParallelLoopState> body) =>
        OverRange(fromInclusive, toExclusive, parallelOptions, body, runner => { do body((int)runner.Index, runner); while (runner.Next()); });

    public static ParallelLoopResult For<TLocal>(int fromInclusive, int toExclusive,
        Func<TLocal> localInit, Func<int, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        For(fromInclusive, toExclusive, new ParallelOptions(), localInit, body, localFinally);

    public static ParallelLoopResult For<TLocal>(int fromInclusive, int toExclusive, ParallelOptions parallelOptions,
        Func<TLocal> localInit, Func<int, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        OverRange(fromInclusive, toExclusive, parallelOptions, body,
            WithLocal(localInit, body, localFinally, (runner, local) => body((int)runner.Index, runner, local)));

    public static ParallelLoopResult For(long fromInclusive, long toExclusive, Action<long> body) =>
        For(fromInclusive, toExclusive, new ParallelOptions(), body);

    public static ParallelLoopResult For(long fromInclusive, long toExclusive, ParallelOptions parallelOptions, Action<long> body) =>
        OverRange(fromInclusive, toExclusive, parallelOptions, body, runner => { do body(runner.Index); while (runner.Next()); });

    public static ParallelLoopResult For(long fromInclusive, long toExclusive, Action<long, ParallelLoopState> body) =>
        For(fromInclusive, toExclusive, new ParallelOptions(), body);

    public static ParallelLoopResult For(long fromInclusive, long toExclusive, ParallelOptions parallelOptions, Action<long, ParallelLoopState> body) =>
        OverRange(fromInclusive, toExclusive, parallelOptions, body, runner => { do body(runner.Index, runner); while (runner.Next()); });

    public static ParallelLoopResult For<TLocal>(long fromInclusive, long toExclusive,
        Func<TLocal> localInit, Func<long, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        For(fromInclusive, toExclusive, new ParallelOptions(), localInit, body, localFinally);

    public static ParallelLoopResult For<TLocal>(long fromInclusive, long toExclusive, ParallelOptions parallelOptions,
        Func<TLocal> localInit, Func<long, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        OverRange(fromInclusive, toExclusive, parallelOptions, body,
            WithLocal(localInit, body, localFinally, (runner, local) => body(runner.Index, runner, local)));
}

// BlockingCollectionAny.cs: adding to, or taking from, whichever of several BlockingCollections is ready.
//
// A thread can wait on only one monitor. So it makes a *watcher* with a monitor of its own, and leaves that with each of
// the collections, which signal it when they change. It does so before it tries them, so it cannot miss a change.
namespace System.Collections.Concurrent;

public partial class BlockingCollection<T>
{
    List<Watcher> watchers;

    [Described("choice of blocking collections")]
    sealed class Watcher
    {
        [Gate] readonly object gate = new object();
        [DependsOn] internal BlockingCollection<T>[] Collections;
        bool hasChanged;

        internal void Signal()
        {
            lock (gate)
            {
                hasChanged = true;
                Monitor.Pulse(gate);
            }
        }

        internal bool AwaitChange(long deadline, CancellationTokenSource cancellation)
        {
            lock (gate)
            {
                while (!hasChanged)
                    if (!Timeout.Wait(gate, deadline, cancellation)) return false;
                hasChanged = false;
                return true;
            }
        }
    }

    void WakeWatchers()
    {
        for (int i = 0; i < watchers.Count; i++) watchers[i].Signal();
    }

    // Returns the index of the first collection for which `attempt` succeeds; or -1 at the deadline, or once all are completed.
    static int FirstReady(BlockingCollection<T>[] collections, long deadline, CancellationTokenSource cancellation,
        Predicate<BlockingCollection<T>> attempt)
    {
        var watcher = new Watcher { Collections = collections };
        foreach (BlockingCollection<T> each in collections)
            lock (each.gate) (each.watchers ??= new List<Watcher>()).Add(watcher);
        try
        {
            while (true)
            {
                cancellation?.ThrowIfCancelled();
                int index = Array.FindIndex(collections, attempt);
                if (index >= 0) return index;
                if (Array.TrueForAll(collections, each => each.IsCompleted) || !watcher.AwaitChange(deadline, cancellation)) return -1;
            }
        }
        finally
        {
            foreach (BlockingCollection<T> each in collections)
                lock (each.gate) each.watchers.Remove(watcher);
        }
    }

    static void Check(BlockingCollection<T>[] collections)
    {
        Require.NotNull(collections, "collections");
        if (collections.Length == 0 || Array.Exists(collections, each => each == null))
            throw new ArgumentException("There must be at least one collection, and none may be null.", "collections");
        if (Array.Exists(collections, each => each.isDisposed)) throw Disposed();
    }

    // Adding

    public static int AddToAny(BlockingCollection<T>[] collections, T item, CancellationToken cancellationToken = default) =>
        TryAddToAny(collections, item, Timeout.Infinite, cancellationToken);

    public static int TryAddToAny(BlockingCollection<T>[] collections, T item, TimeSpan timeout) =>
        TryAddToAny(collections, item, Timeout.Of(timeout));

    // As in .NET, a collection with no bound is preferred.
    public static int TryAddToAny(BlockingCollection<T>[] collections, T item, int millisecondsTimeout = 0,
        CancellationToken cancellationToken = default)
    {
        long deadline = Timeout.Deadline(millisecondsTimeout);
        Check(collections);
        RequireOpen(collections);
        int unbounded = Array.FindIndex(collections, each => each.capacity == Unbounded);
        if (unbounded >= 0 && collections[unbounded].TryAdd(item)) return unbounded;
        return FirstReady(collections, deadline, cancellationToken.Source, each =>
        {
            RequireOpen(collections);
            return each.TryAdd(item);
        });
    }

    static void RequireOpen(BlockingCollection<T>[] collections)
    {
        if (Array.Exists(collections, each => each.IsAddingCompleted))
            throw new ArgumentException("CompleteAdding has been called on one of the collections.", "collections");
    }

    // Taking

    public static int TakeFromAny(BlockingCollection<T>[] collections, out T item, CancellationToken cancellationToken = default)
    {
        int index = TryTakeFromAny(collections, out item, Timeout.Infinite, cancellationToken);
        return index >= 0 ? index : throw new ArgumentException("All of the collections are completed.", "collections");
    }

    public static int TryTakeFromAny(BlockingCollection<T>[] collections, out T item, TimeSpan timeout) =>
        TryTakeFromAny(collections, out item, Timeout.Of(timeout));

    public static int TryTakeFromAny(BlockingCollection<T>[] collections, out T item, int millisecondsTimeout = 0,
        CancellationToken cancellationToken = default)
    {
        long deadline = Timeout.Deadline(millisecondsTimeout);
        Check(collections);
        T taken = default(T);
        int index = FirstReady(collections, deadline, cancellationToken.Source, each => each.TryTake(out taken));
        item = taken;
        return index;
    }
}

// CancellationToken.cs: the side of a CancellationTokenSource that the work gets, which can ask but cannot cancel.
namespace System.Threading;

public readonly struct CancellationToken : IEquatable<CancellationToken>
{
    static class Shared
    {
        internal static readonly CancellationTokenSource Cancelled = new CancellationTokenSource(0);
    }

    internal readonly CancellationTokenSource Source; // Null in a token that can never be cancelled.

    internal CancellationToken(CancellationTokenSource source) => Source = source;
    public CancellationToken(bool canceled) => Source = canceled ? Shared.Cancelled : null;

    public static CancellationToken None => default;
    public bool CanBeCanceled => Source != null;
    public bool IsCancellationRequested => Source != null && Source.IsCancellationRequested;
    public WaitHandle WaitHandle => Source?.Handle ?? new ManualResetEvent(false);
    [EndsLoop] public void ThrowIfCancellationRequested() => Source?.ThrowIfCancelled();

    // The callback runs with the AsyncLocals that are set now.
    public CancellationTokenRegistration Register(Action callback)
    {
        if (callback == null) throw new ArgumentNullException("callback");
        ExecutionContext flow = ExecutionContext.Present;
        return new CancellationTokenRegistration(Source?.Register(() =>
        {
            ThreadContext thread = ThreadContext.Current;
            ExecutionContext own = thread.Flow;
            thread.Flow = flow;
            try { callback(); }
            finally { thread.Flow = own; }
        }));
    }

    public CancellationTokenRegistration Register(Action<object> callback, object state) =>
        callback == null ? throw new ArgumentNullException("callback") : Register(() => callback(state));

    // Here the callback is sent to the present synchronization context, and Cancel waits for that.
    public CancellationTokenRegistration Register(Action callback, bool useSynchronizationContext) =>
        useSynchronizationContext && callback != null && SynchronizationContext.Current is { } context && !IsCancellationRequested
            ? Register(() => context.Send(_ => callback(), null))
            : Register(callback);

    public bool Equals(CancellationToken other) => Source == other.Source;
    public static bool operator ==(CancellationToken left, CancellationToken right) => left.Source == right.Source;
    public static bool operator !=(CancellationToken left, CancellationToken right) => left.Source != right.Source;
}

public readonly struct CancellationTokenRegistration : IDisposable
{
    readonly CancellationCallback callback;

    internal CancellationTokenRegistration(CancellationCallback callback) => this.callback = callback;

    public CancellationToken Token => new CancellationToken(callback?.Source);
    public bool Unregister() => callback != null && callback.Source.Unregister(callback, false);
    public void Dispose() => callback?.Source.Unregister(callback, true);
}

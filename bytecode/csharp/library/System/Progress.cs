// Progress.cs: how long work tells its caller how far it has got.
//
// Report does not call the handlers. It posts them to the context in which the Progress was made. A console program has
// none, so they run on the pool: perhaps out of order, at the same time, or after the work has ended.
namespace System;

public interface IProgress<in T>
{
    void Report(T value);
}

public class Progress<T> : IProgress<T>
{
    readonly SynchronizationContext context = SynchronizationContext.Current ?? new SynchronizationContext();
    readonly Action<T> handler;

    public Progress() { }
    public Progress(Action<T> handler) => this.handler = handler ?? throw new ArgumentNullException("handler");

    public event EventHandler<T> ProgressChanged;

    void IProgress<T>.Report(T value) => OnReport(value);

    protected virtual void OnReport(T value)
    {
        if (handler == null && ProgressChanged == null) return;
        context.Post(_ =>
        {
            EventHandler<T> subscribers = ProgressChanged;
            handler?.Invoke(value);
            subscribers?.Invoke(this, value);
        }, null);
    }
}

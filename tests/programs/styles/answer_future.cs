// A generic future that carries a value or an exception from one thread to another.
using System;
using System.Threading;

public class Future<T>
{
    public enum Status { Pending, Done, Faulted }

    private readonly object _gate = new();
    private T _value;
    private Exception _error;
    private Action<T> _then;
    public Status State { get; private set; } = Status.Pending;

    public static Future<T> Start(Func<T> work, Action<T> then = null)
    {
        var future = new Future<T> { _then = then };
        new Thread(() => future.Complete(work)) { IsBackground = true }.Start();
        return future;
    }

    private void Complete(Func<T> work)
    {
        try { _value = work(); _then?.Invoke(_value); }
        catch (Exception ex) { _error = ex; }
        lock (_gate)
        {
            State = _error is not null ? Status.Faulted : Status.Done;
            Monitor.PulseAll(_gate);
        }
    }

    public T Get(int timeoutMs = Timeout.Infinite)
    {
        lock (_gate)
        {
            while (State == Status.Pending)
                if (!Monitor.Wait(_gate, timeoutMs))
                    throw new TimeoutException($"no answer in {timeoutMs} ms");
            return State == Status.Done ? _value : throw new InvalidOperationException("it failed", _error);
        }
    }
}

internal static class Program
{
    private static void Main()
    {
        var go = new ManualResetEventSlim();
        var slow = Future<int>.Start(() => { go.Wait(); return 6 * 7; }, v => Console.WriteLine("then " + v));
        try { slow.Get(5); }
        catch (TimeoutException ex) { Console.WriteLine(ex.Message + ", " + slow.State); }
        go.Set();
        Console.WriteLine(slow.Get() + 1);
        Console.WriteLine(slow.State == Future<int>.Status.Done);

        var broken = Future<string>.Start(() => throw new NotSupportedException("not today"));
        try { Console.WriteLine(broken.Get().Length); }
        catch (InvalidOperationException ex) { Console.WriteLine($"{ex.Message}: {ex.InnerException?.Message}"); }

        var nested = Future<Future<bool>>.Start(() => Future<bool>.Start(() => true));
        Console.WriteLine(nested.Get().Get());
    }
}

// AsyncLocal.cs: values that follow the flow of the work, from thread to thread.
//
// An ExecutionContext is a list of such values that never changes. Setting one gives the thread a new list. Whatever
// starts work captures the list, and the work runs with it. So a value flows down to callees, but never back up.
namespace System.Threading;

public sealed class AsyncLocal<T>
{
    public T Value
    {
        get => ExecutionContext.Find(ThreadContext.Current.Flow, this) is T value ? value : default;
        set => ThreadContext.Current.Flow = ExecutionContext.With(ThreadContext.Current.Flow, this, value);
    }
}

public delegate void ContextCallback(object state);

public sealed class ExecutionContext
{
    object key, value;
    ExecutionContext rest;

    ExecutionContext() { }

    // The current thread's list, or null if no value is set.
    internal static ExecutionContext Present => ThreadContext.Existing?.Flow;

    // With these two, a program's own pool can make the values flow. An entry with no key stands for an empty list.
    public static ExecutionContext Capture() => Present ?? new ExecutionContext();

    public static void Run(ExecutionContext executionContext, ContextCallback callback, object state)
    {
        ThreadContext thread = ThreadContext.Current;
        ExecutionContext ownFlow = thread.Flow;
        SynchronizationContext ownContext = thread.Synchronization;
        thread.Flow = executionContext ?? throw new InvalidOperationException("There is no context to run in.");
        try { callback(state); }
        finally
        {
            thread.Flow = ownFlow;
            thread.Synchronization = ownContext;
        }
    }

    internal static object Find(ExecutionContext list, object key)
    {
        while (list != null && list.key != key) list = list.rest;
        return list?.value;
    }

    internal static ExecutionContext With(ExecutionContext list, object key, object value)
    {
        ExecutionContext changed = value == null ? null : new ExecutionContext { key = key, value = value };
        for (; list != null; list = list.rest)
            if (list.key != key) changed = new ExecutionContext { key = list.key, value = list.value, rest = changed };
        return changed;
    }
}

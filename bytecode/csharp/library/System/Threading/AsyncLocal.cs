// AsyncLocal.cs: values that follow the flow of the work, from thread to thread.
//
// An ExecutionContext is a list of such values that never changes. To set one gives the thread a new list. Whatever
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

internal sealed class ExecutionContext
{
    object key, value;
    ExecutionContext rest;

    internal static ExecutionContext Capture() => ThreadContext.Existing?.Flow;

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

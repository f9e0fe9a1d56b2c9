// LazyInitializer.cs: what Lazy<T> does, for a field that the program has itself.
namespace System.Threading;

public enum LazyThreadSafetyMode { None, PublicationOnly, ExecutionAndPublication }

[ActsForCaller] public static class LazyInitializer
{
    // With no lock: several threads may run the factory, and a compare-and-swap picks the value that all of them get.

    public static T EnsureInitialized<T>(ref T target) where T : class => EnsureInitialized(ref target, Construct<T>);

    public static T EnsureInitialized<T>(ref T target, Func<T> valueFactory) where T : class
    {
        T seen = Volatile.Read(ref target);
        if (seen != null) return seen;
        T made = NotNull(valueFactory());
        return Interlocked.CompareExchange(ref target, made, null) ?? made;
    }

    // With a lock: only one thread runs the factory. If there is no lock yet, one is made in the way above.

    public static T EnsureInitialized<T>(ref T target, ref bool initialized, ref object syncLock) =>
        EnsureInitialized(ref target, ref initialized, ref syncLock, Construct<T>);

    public static T EnsureInitialized<T>(ref T target, ref bool initialized, ref object syncLock, Func<T> valueFactory)
    {
        if (Volatile.Read(ref initialized)) return target;
        object gate = Enter(ref syncLock);
        try
        {
            if (initialized) return target;
            target = valueFactory();
            Volatile.Write(ref initialized, true);
            return target;
        }
        finally { Monitor.Exit(gate); }
    }

    public static T EnsureInitialized<T>(ref T target, ref object syncLock, Func<T> valueFactory) where T : class
    {
        T seen = Volatile.Read(ref target);
        if (seen != null) return seen;
        object gate = Enter(ref syncLock);
        try
        {
            if (target == null) Volatile.Write(ref target, NotNull(valueFactory()));
            return target;
        }
        finally { Monitor.Exit(gate); }
    }

    static object Enter(ref object syncLock)
    {
        object gate = EnsureInitialized(ref syncLock, () => new object());
        Monitor.Enter(gate);
        return gate;
    }

    static T NotNull<T>(T made) where T : class => made ?? throw new InvalidOperationException("The factory has returned null.");

    internal static T Construct<T>()
    {
        if (Native.HasPlainConstructor<T>()) return new T();
        else throw new MissingMemberException("The type has no public constructor without parameters.");
    }
}

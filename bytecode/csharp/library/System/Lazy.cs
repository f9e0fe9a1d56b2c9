// Lazy.cs: a value that is made when it is first needed, even if several threads need it at once.
//
// This is double-checked locking. A reader tests `isDone` without a lock, and only takes one if the value is missing.
// The flag is volatile and is set after the value, so whoever sees it set also sees the whole value.
//
//     ExecutionAndPublication  One thread runs the factory, under the lock. The others wait. An exception is kept.
//     PublicationOnly          Each thread may run the factory, and the first to finish wins. An exception is not kept.
//     None                     There is no lock, so it is for one thread only. An exception is kept.
namespace System;

[Described("lazy value")]
public class Lazy<T>
{
    [Gate] readonly object gate = new object();
    [InternalState] readonly LazyThreadSafetyMode mode;
    [InternalState] readonly Func<T> factory; // Null stands for T's constructor, whose exception is never kept.
    [InternalState] volatile bool isDone;
    [InternalState] bool hasStarted;
    [InternalState] Exception failure;
    T value;

    public Lazy(LazyThreadSafetyMode mode)
    {
        if (mode < LazyThreadSafetyMode.None || mode > LazyThreadSafetyMode.ExecutionAndPublication) throw new ArgumentOutOfRangeException("mode");
        this.mode = mode;
    }

    public Lazy(Func<T> valueFactory, LazyThreadSafetyMode mode) : this(mode) =>
        factory = valueFactory ?? throw new ArgumentNullException("valueFactory");

    public Lazy() : this(ModeFor(true)) { }
    public Lazy(bool isThreadSafe) : this(ModeFor(isThreadSafe)) { }
    public Lazy(Func<T> valueFactory) : this(valueFactory, ModeFor(true)) { }
    public Lazy(Func<T> valueFactory, bool isThreadSafe) : this(valueFactory, ModeFor(isThreadSafe)) { }
    public Lazy(T value) => Publish(value);

    static LazyThreadSafetyMode ModeFor(bool isThreadSafe) => isThreadSafe ? LazyThreadSafetyMode.ExecutionAndPublication : LazyThreadSafetyMode.None;

    public bool IsValueCreated => isDone;
    public override string ToString() => isDone ? value.ToString() : "Value is not created.";

    public T Value
    {
        get
        {
            if (isDone) return value;
            if (mode == LazyThreadSafetyMode.None) MakeOnce();
            else if (mode == LazyThreadSafetyMode.PublicationOnly) MakeInRace();
            else MakeUnderLock();
            return value;
        }
    }

    void Publish(T made)
    {
        value = made;
        isDone = true;
    }

    void MakeInRace()
    {
        T made = factory != null ? factory() : LazyInitializer.Construct<T>();
        lock (gate)
            if (!isDone) Publish(made);
    }

    // Thread.Interrupt must be able to end this wait, and it cannot end that of a `lock` statement in the library.
    void MakeUnderLock()
    {
        Monitor.Enter(gate);
        try { if (!isDone) MakeOnce(); }
        finally { Monitor.Exit(gate); }
    }

    void MakeOnce()
    {
        if (factory == null)
        {
            Publish(LazyInitializer.Construct<T>());
            return;
        }
        if (failure != null) Native.Rethrow(failure);
        try
        {
            if (hasStarted) throw new InvalidOperationException("The value was asked for while its factory was running.");
            hasStarted = true;
            Publish(factory());
        }
        catch (Exception e)
        {
            failure = e;
            throw;
        }
    }
}

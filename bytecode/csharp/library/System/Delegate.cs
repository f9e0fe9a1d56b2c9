// Delegate.cs: comparing and combining delegates.
//
// Each lambda is a subclass of Delegate that implements its delegate type's Invoke. A delegate never changes: += makes
// a new one, with a longer list. That is why it is safe to raise an event while another thread subscribes to it.
namespace System;

public abstract class Delegate
{
    // Two delegates are equal if they have the same method and the same target. A delegate with no `method` here is
    // equal only to itself. The compiler calls the Bind methods; see bytecode/csharp/check/delegate.c.
    [InternalState] string method;
    [InternalState] object target;

    // For a multicast delegate, the two or more single ones that it calls.
    [InternalState] Delegate[] list;

    // Bind is for a method that has no target. BindTo refuses a null target, and BindToAny allows one.
    internal void Bind(string method) { this.method = method; }

    internal void BindTo(string method, object target) =>
        BindToAny(method, target ?? throw new ArgumentException("A delegate for a method of an object needs that object."));

    internal void BindToAny(string method, object target)
    {
        this.method = method;
        this.target = target;
    }

    public Delegate[] GetInvocationList() => Without(Parts(), 0, 0); // A copy.
    Delegate[] Parts() => list ?? new[] { this };

    // Equality

    internal static bool AreEqual(Delegate a, Delegate b) => a is null ? b is null : a.Equals(b);

    public override bool Equals(object other)
    {
        if (ReferenceEquals(this, other)) return true;
        if (other is not Delegate that || !HasSameType(that)) return false;
        if (list == null) return method != null && method == that.method && target == that.target;
        return that.list != null && that.list.Length == list.Length && HasRun(list, 0, that.list);
    }

    public override int GetHashCode() => list?[0].GetHashCode() ?? method?.GetHashCode() ?? base.GetHashCode();

    bool HasSameType(Delegate other) => Native.FullTypeName(this) == Native.FullTypeName(other);

    // Whether the elements of `all` from `start` on begin with those of `run`.
    static bool HasRun(Delegate[] all, int start, Delegate[] run)
    {
        for (int i = 0; i < run.Length; i++)
            if (!all[start + i].Equals(run[i])) return false;
        return true;
    }

    // + and -

    static extern D Multicast<D>(Delegate[] list); // The compiler supplies a lambda that calls each of the list.

    static D FromList<D>(Delegate[] list) where D : Delegate
    {
        if (list.Length < 2) return list.Length == 0 ? null : (D)list[0];
        D all = Multicast<D>(list);
        ((Delegate)all).list = list;
        return all;
    }

    // Variance lets an Action<object> stand in for an Action<string>, but .NET refuses to combine the two.
    static void RequireSameType(Delegate a, Delegate b)
    {
        if (!a.Parts()[0].HasSameType(b.Parts()[0])) throw new ArgumentException("Delegates must be of the same type.");
    }

    internal static D Plus<D>(D a, D b) where D : Delegate
    {
        if (a is null || b is null) return a ?? b;
        RequireSameType(a, b);
        Delegate[] first = ((Delegate)a).Parts(), second = ((Delegate)b).Parts();
        var both = new Delegate[first.Length + second.Length];
        Native.MoveElements(first, 0, both, 0, first.Length);
        Native.MoveElements(second, 0, both, first.Length, second.Length);
        return FromList<D>(both);
    }

    // Removes the last run of b's methods from a.
    internal static D Minus<D>(D a, D b) where D : Delegate
    {
        if (a is null || b is null) return a;
        RequireSameType(a, b);
        Delegate[] all = ((Delegate)a).Parts(), run = ((Delegate)b).Parts();
        for (int start = all.Length - run.Length; start >= 0; start--)
            if (HasRun(all, start, run)) return FromList<D>(Without(all, start, run.Length));
        return a;
    }

    // In .NET these take and give a Delegate. Here they need the delegates' own type, to make a lambda of that type.
    public static D Combine<D>(D a, D b) where D : Delegate => Plus(a, b);
    public static D Remove<D>(D source, D value) where D : Delegate => Minus(source, value);

    static Delegate[] Without(Delegate[] all, int start, int count)
    {
        var rest = new Delegate[all.Length - count];
        Native.MoveElements(all, 0, rest, 0, start);
        Native.MoveElements(all, start + count, rest, start, rest.Length - start);
        return rest;
    }

    // An event's += and -=. If another thread changes the event meanwhile, the compare-and-swap fails, and they retry.

    [ActsForCaller] internal static void Subscribe<D>(ref D handlers, D handler) where D : Delegate
    {
        D seen;
        do seen = Volatile.Read(ref handlers);
        while (!ReferenceEquals(Interlocked.CompareExchange(ref handlers, Plus(seen, handler), seen), seen));
    }

    [ActsForCaller] internal static void Unsubscribe<D>(ref D handlers, D handler) where D : Delegate
    {
        D seen;
        do seen = Volatile.Read(ref handlers);
        while (!ReferenceEquals(Interlocked.CompareExchange(ref handlers, Minus(seen, handler), seen), seen));
    }
}

// Comparers.cs: how collections tell whether two items are equal, and which sorts first.
//
// A collection that was given no comparer keeps null and calls Defaults<T>. That needs no object and reads
// no static field, and it boxes nothing if T implements IEquatable<T> or IComparable<T>.
namespace System.Collections.Generic;

public interface IComparer<in T>
{
    int Compare(T x, T y);
}

public interface IEqualityComparer<in T>
{
    bool Equals(T x, T y);
    int GetHashCode(T obj);
}

// T's own equality and order. Null is equal only to null, and sorts first.
internal static class Defaults<T>
{
    internal static int Hash(T item) => item == null ? 0 : item.GetHashCode();

    internal static bool AreEqual(T x, T y)
    {
        if (x == null) return y == null;
        if (y == null) return false;
        if (Native.IsNullable<T>()) return HaveEqualValues(x, y);
        return Native.IsSubtype<T, IEquatable<T>>() || x is IEquatable<T> ? ((IEquatable<T>)x).Equals(y) : x.Equals(y);
    }

    internal static int Compare(T x, T y)
    {
        if (x == null) return y == null ? 0 : -1;
        if (y == null) return 1;
        if (Native.IsNullable<T>()) return CompareValues(x, y);
        return Native.IsSubtype<T, IComparable<T>>() || x is IComparable<T> ? ((IComparable<T>)x).CompareTo(y) : CompareBoxed(x, y);
    }

    // Where T is a Nullable, the compiler calls its methods of these names.
    static extern bool HaveEqualValues(T x, T y);
    static extern int CompareValues(T x, T y);

    static int CompareBoxed(object x, object y)
    {
        if (x == y) return 0;
        if (x is IComparable left) return left.CompareTo(y);
        if (y is IComparable right) return -right.CompareTo(x);
        throw new ArgumentException("At least one object must implement IComparable.");
    }

    // The comparer's order as a delegate, or T's own order if the comparer is null.
    internal static Comparison<T> OrderOf(IComparer<T> comparer)
    {
        if (comparer == null) return (x, y) => Compare(x, y);
        return (x, y) => comparer.Compare(x, y);
    }
}

public abstract class Comparer<T> : IComparer<T>
{
    public static Comparer<T> Default => DefaultComparer<T>.Instance;
    public abstract int Compare(T x, T y);

    public static Comparer<T> Create(Comparison<T> comparison)
    {
        Require.NotNull(comparison, "comparison");
        return new ComparisonComparer<T>(comparison);
    }
}

internal sealed class DefaultComparer<T> : Comparer<T>
{
    internal static readonly DefaultComparer<T> Instance = new DefaultComparer<T>();

    public override int Compare(T x, T y) => Defaults<T>.Compare(x, y);
}

internal sealed class ComparisonComparer<T> : Comparer<T>
{
    readonly Comparison<T> comparison;

    internal ComparisonComparer(Comparison<T> comparison) => this.comparison = comparison;
    public override int Compare(T x, T y) => comparison(x, y);
}

public abstract class EqualityComparer<T> : IEqualityComparer<T>
{
    public static EqualityComparer<T> Default => DefaultEqualityComparer<T>.Instance;
    public abstract bool Equals(T x, T y);
    public abstract int GetHashCode(T obj);
}

internal sealed class DefaultEqualityComparer<T> : EqualityComparer<T>
{
    internal static readonly DefaultEqualityComparer<T> Instance = new DefaultEqualityComparer<T>();

    public override bool Equals(T x, T y) => Defaults<T>.AreEqual(x, y);
    public override int GetHashCode(T obj) => Defaults<T>.Hash(obj);
}

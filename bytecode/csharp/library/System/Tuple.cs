// Tuple.cs: the tuple classes, which are older than the language's own tuples (ValueTuple.cs).
//
// A Tuple is an object that cannot be changed. Equals compares its parts, but == compares references.
namespace System;

public static class Tuple
{
    public static Tuple<T1, T2> Create<T1, T2>(T1 item1, T2 item2) =>
        new Tuple<T1, T2>(item1, item2);

    public static Tuple<T1, T2, T3> Create<T1, T2, T3>(T1 item1, T2 item2, T3 item3) =>
        new Tuple<T1, T2, T3>(item1, item2, item3);

    public static Tuple<T1, T2, T3, T4> Create<T1, T2, T3, T4>(T1 item1, T2 item2, T3 item3, T4 item4) =>
        new Tuple<T1, T2, T3, T4>(item1, item2, item3, item4);

    // How any tuple compares to something that is not a tuple of its own type.
    internal static int CompareToOther(object other) =>
        other == null ? 1 : throw new ArgumentException("The argument is not a tuple of the same type.", "other");
}

public class Tuple<T1, T2> : IComparable
{
    public Tuple(T1 item1, T2 item2)
    {
        Item1 = item1;
        Item2 = item2;
    }

    public T1 Item1 { get; }
    public T2 Item2 { get; }

    public override string ToString() => "(" + Item1 + ", " + Item2 + ")";
    public override int GetHashCode() => HashCode.Combine(Item1, Item2);

    public override bool Equals(object obj) =>
        obj is Tuple<T1, T2> other && Equals(Item1, other.Item1) && Equals(Item2, other.Item2);

    public void Deconstruct(out T1 item1, out T2 item2)
    {
        item1 = Item1;
        item2 = Item2;
    }

    int IComparable.CompareTo(object obj)
    {
        if (!(obj is Tuple<T1, T2> other)) return Tuple.CompareToOther(obj);
        int order = Defaults<T1>.Compare(Item1, other.Item1);
        if (order == 0) order = Defaults<T2>.Compare(Item2, other.Item2);
        return order;
    }
}

public class Tuple<T1, T2, T3> : IComparable
{
    public Tuple(T1 item1, T2 item2, T3 item3)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
    }

    public T1 Item1 { get; }
    public T2 Item2 { get; }
    public T3 Item3 { get; }

    public override string ToString() => "(" + Item1 + ", " + Item2 + ", " + Item3 + ")";
    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3);

    public override bool Equals(object obj) =>
        obj is Tuple<T1, T2, T3> other && Equals(Item1, other.Item1) && Equals(Item2, other.Item2) &&
        Equals(Item3, other.Item3);

    public void Deconstruct(out T1 item1, out T2 item2, out T3 item3)
    {
        item1 = Item1;
        item2 = Item2;
        item3 = Item3;
    }

    int IComparable.CompareTo(object obj)
    {
        if (!(obj is Tuple<T1, T2, T3> other)) return Tuple.CompareToOther(obj);
        int order = Defaults<T1>.Compare(Item1, other.Item1);
        if (order == 0) order = Defaults<T2>.Compare(Item2, other.Item2);
        if (order == 0) order = Defaults<T3>.Compare(Item3, other.Item3);
        return order;
    }
}

public class Tuple<T1, T2, T3, T4> : IComparable
{
    public Tuple(T1 item1, T2 item2, T3 item3, T4 item4)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
        Item4 = item4;
    }

    public T1 Item1 { get; }
    public T2 Item2 { get; }
    public T3 Item3 { get; }
    public T4 Item4 { get; }

    public override string ToString() => "(" + Item1 + ", " + Item2 + ", " + Item3 + ", " + Item4 + ")";
    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4);

    public override bool Equals(object obj) =>
        obj is Tuple<T1, T2, T3, T4> other && Equals(Item1, other.Item1) && Equals(Item2, other.Item2) &&
        Equals(Item3, other.Item3) && Equals(Item4, other.Item4);

    public void Deconstruct(out T1 item1, out T2 item2, out T3 item3, out T4 item4)
    {
        item1 = Item1;
        item2 = Item2;
        item3 = Item3;
        item4 = Item4;
    }

    int IComparable.CompareTo(object obj)
    {
        if (!(obj is Tuple<T1, T2, T3, T4> other)) return Tuple.CompareToOther(obj);
        int order = Defaults<T1>.Compare(Item1, other.Item1);
        if (order == 0) order = Defaults<T2>.Compare(Item2, other.Item2);
        if (order == 0) order = Defaults<T3>.Compare(Item3, other.Item3);
        if (order == 0) order = Defaults<T4>.Compare(Item4, other.Item4);
        return order;
    }
}

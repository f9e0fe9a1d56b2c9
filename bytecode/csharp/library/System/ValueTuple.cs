// ValueTuple.cs: the structs behind tuples such as (1, "one"), one for each length.
//
// The names that a program gives to a tuple's parts exist only in the compiler: the fields are always Item1,
// Item2 and so on. Tuples are compared part by part, from the left.
namespace System;

public struct ValueTuple<T1> : IEquatable<ValueTuple<T1>>, IComparable<ValueTuple<T1>>, IComparable
{
    public T1 Item1;

    public ValueTuple(T1 item1)
    {
        Item1 = item1;
    }

    public override string ToString() => "(" + Item1 + ")";

    public override int GetHashCode() => HashCode.Combine(Item1);
    public override bool Equals(object obj) => obj is ValueTuple<T1> other && Equals(other);

    public bool Equals(ValueTuple<T1> other) => Defaults<T1>.AreEqual(Item1, other.Item1);

    public int CompareTo(ValueTuple<T1> other)
    {
        return Defaults<T1>.Compare(Item1, other.Item1);
    }

    int IComparable.CompareTo(object obj) =>
        obj is ValueTuple<T1> other ? CompareTo(other) : Tuple.CompareToOther(obj);
}

public struct ValueTuple<T1, T2> : IEquatable<ValueTuple<T1, T2>>, IComparable<ValueTuple<T1, T2>>, IComparable
{
    public T1 Item1;
    public T2 Item2;

    public ValueTuple(T1 item1, T2 item2)
    {
        Item1 = item1;
        Item2 = item2;
    }

    public override string ToString() => "(" + Item1 + ", " + Item2 + ")";

    public override int GetHashCode() => HashCode.Combine(Item1, Item2);
    public override bool Equals(object obj) => obj is ValueTuple<T1, T2> other && Equals(other);

    public bool Equals(ValueTuple<T1, T2> other) =>
        Defaults<T1>.AreEqual(Item1, other.Item1) && Defaults<T2>.AreEqual(Item2, other.Item2);

    public int CompareTo(ValueTuple<T1, T2> other)
    {
        int order = Defaults<T1>.Compare(Item1, other.Item1);
        if (order == 0) order = Defaults<T2>.Compare(Item2, other.Item2);
        return order;
    }

    int IComparable.CompareTo(object obj) =>
        obj is ValueTuple<T1, T2> other ? CompareTo(other) : Tuple.CompareToOther(obj);
}

public struct ValueTuple<T1, T2, T3>
    : IEquatable<ValueTuple<T1, T2, T3>>, IComparable<ValueTuple<T1, T2, T3>>, IComparable
{
    public T1 Item1;
    public T2 Item2;
    public T3 Item3;

    public ValueTuple(T1 item1, T2 item2, T3 item3)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
    }

    public override string ToString() => "(" + Item1 + ", " + Item2 + ", " + Item3 + ")";

    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3);
    public override bool Equals(object obj) => obj is ValueTuple<T1, T2, T3> other && Equals(other);

    public bool Equals(ValueTuple<T1, T2, T3> other) =>
        Defaults<T1>.AreEqual(Item1, other.Item1) && Defaults<T2>.AreEqual(Item2, other.Item2) &&
        Defaults<T3>.AreEqual(Item3, other.Item3);

    public int CompareTo(ValueTuple<T1, T2, T3> other)
    {
        int order = Defaults<T1>.Compare(Item1, other.Item1);
        if (order == 0) order = Defaults<T2>.Compare(Item2, other.Item2);
        if (order == 0) order = Defaults<T3>.Compare(Item3, other.Item3);
        return order;
    }

    int IComparable.CompareTo(object obj) =>
        obj is ValueTuple<T1, T2, T3> other ? CompareTo(other) : Tuple.CompareToOther(obj);
}

public struct ValueTuple<T1, T2, T3, T4>
    : IEquatable<ValueTuple<T1, T2, T3, T4>>, IComparable<ValueTuple<T1, T2, T3, T4>>, IComparable
{
    public T1 Item1;
    public T2 Item2;
    public T3 Item3;
    public T4 Item4;

    public ValueTuple(T1 item1, T2 item2, T3 item3, T4 item4)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
        Item4 = item4;
    }

    public override string ToString() => "(" + Item1 + ", " + Item2 + ", " + Item3 + ", " + Item4 + ")";

    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4);
    public override bool Equals(object obj) => obj is ValueTuple<T1, T2, T3, T4> other && Equals(other);

    public bool Equals(ValueTuple<T1, T2, T3, T4> other) =>
        Defaults<T1>.AreEqual(Item1, other.Item1) && Defaults<T2>.AreEqual(Item2, other.Item2) &&
        Defaults<T3>.AreEqual(Item3, other.Item3) && Defaults<T4>.AreEqual(Item4, other.Item4);

    public int CompareTo(ValueTuple<T1, T2, T3, T4> other)
    {
        int order = Defaults<T1>.Compare(Item1, other.Item1);
        if (order == 0) order = Defaults<T2>.Compare(Item2, other.Item2);
        if (order == 0) order = Defaults<T3>.Compare(Item3, other.Item3);
        if (order == 0) order = Defaults<T4>.Compare(Item4, other.Item4);
        return order;
    }

    int IComparable.CompareTo(object obj) =>
        obj is ValueTuple<T1, T2, T3, T4> other ? CompareTo(other) : Tuple.CompareToOther(obj);
}

public struct ValueTuple<T1, T2, T3, T4, T5>
    : IEquatable<ValueTuple<T1, T2, T3, T4, T5>>, IComparable<ValueTuple<T1, T2, T3, T4, T5>>, IComparable
{
    public T1 Item1;
    public T2 Item2;
    public T3 Item3;
    public T4 Item4;
    public T5 Item5;

    public ValueTuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
        Item4 = item4;
        Item5 = item5;
    }

    public override string ToString() => "(" + Item1 + ", " + Item2 + ", " + Item3 + ", " + Item4 + ", " + Item5 + ")";

    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4, Item5);
    public override bool Equals(object obj) => obj is ValueTuple<T1, T2, T3, T4, T5> other && Equals(other);

    public bool Equals(ValueTuple<T1, T2, T3, T4, T5> other) =>
        Defaults<T1>.AreEqual(Item1, other.Item1) && Defaults<T2>.AreEqual(Item2, other.Item2) &&
        Defaults<T3>.AreEqual(Item3, other.Item3) && Defaults<T4>.AreEqual(Item4, other.Item4) &&
        Defaults<T5>.AreEqual(Item5, other.Item5);

    public int CompareTo(ValueTuple<T1, T2, T3, T4, T5> other)
    {
        int order = Defaults<T1>.Compare(Item1, other.Item1);
        if (order == 0) order = Defaults<T2>.Compare(Item2, other.Item2);
        if (order == 0) order = Defaults<T3>.Compare(Item3, other.Item3);
        if (order == 0) order = Defaults<T4>.Compare(Item4, other.Item4);
        if (order == 0) order = Defaults<T5>.Compare(Item5, other.Item5);
        return order;
    }

    int IComparable.CompareTo(object obj) =>
        obj is ValueTuple<T1, T2, T3, T4, T5> other ? CompareTo(other) : Tuple.CompareToOther(obj);
}

public struct ValueTuple<T1, T2, T3, T4, T5, T6>
    : IEquatable<ValueTuple<T1, T2, T3, T4, T5, T6>>, IComparable<ValueTuple<T1, T2, T3, T4, T5, T6>>, IComparable
{
    public T1 Item1;
    public T2 Item2;
    public T3 Item3;
    public T4 Item4;
    public T5 Item5;
    public T6 Item6;

    public ValueTuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
        Item4 = item4;
        Item5 = item5;
        Item6 = item6;
    }

    public override string ToString() =>
        "(" + Item1 + ", " + Item2 + ", " + Item3 + ", " + Item4 + ", " + Item5 + ", " + Item6 + ")";

    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4, Item5, Item6);
    public override bool Equals(object obj) => obj is ValueTuple<T1, T2, T3, T4, T5, T6> other && Equals(other);

    public bool Equals(ValueTuple<T1, T2, T3, T4, T5, T6> other) =>
        Defaults<T1>.AreEqual(Item1, other.Item1) && Defaults<T2>.AreEqual(Item2, other.Item2) &&
        Defaults<T3>.AreEqual(Item3, other.Item3) && Defaults<T4>.AreEqual(Item4, other.Item4) &&
        Defaults<T5>.AreEqual(Item5, other.Item5) && Defaults<T6>.AreEqual(Item6, other.Item6);

    public int CompareTo(ValueTuple<T1, T2, T3, T4, T5, T6> other)
    {
        int order = Defaults<T1>.Compare(Item1, other.Item1);
        if (order == 0) order = Defaults<T2>.Compare(Item2, other.Item2);
        if (order == 0) order = Defaults<T3>.Compare(Item3, other.Item3);
        if (order == 0) order = Defaults<T4>.Compare(Item4, other.Item4);
        if (order == 0) order = Defaults<T5>.Compare(Item5, other.Item5);
        if (order == 0) order = Defaults<T6>.Compare(Item6, other.Item6);
        return order;
    }

    int IComparable.CompareTo(object obj) =>
        obj is ValueTuple<T1, T2, T3, T4, T5, T6> other ? CompareTo(other) : Tuple.CompareToOther(obj);
}

public struct ValueTuple<T1, T2, T3, T4, T5, T6, T7>
    : IEquatable<ValueTuple<T1, T2, T3, T4, T5, T6, T7>>, IComparable<ValueTuple<T1, T2, T3, T4, T5, T6, T7>>,
      IComparable
{
    public T1 Item1;
    public T2 Item2;
    public T3 Item3;
    public T4 Item4;
    public T5 Item5;
    public T6 Item6;
    public T7 Item7;

    public ValueTuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
        Item4 = item4;
        Item5 = item5;
        Item6 = item6;
        Item7 = item7;
    }

    public override string ToString() =>
        "(" + Item1 + ", " + Item2 + ", " + Item3 + ", " + Item4 + ", " + Item5 + ", " + Item6 + ", " + Item7 + ")";

    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4, Item5, Item6, Item7);
    public override bool Equals(object obj) => obj is ValueTuple<T1, T2, T3, T4, T5, T6, T7> other && Equals(other);

    public bool Equals(ValueTuple<T1, T2, T3, T4, T5, T6, T7> other) =>
        Defaults<T1>.AreEqual(Item1, other.Item1) && Defaults<T2>.AreEqual(Item2, other.Item2) &&
        Defaults<T3>.AreEqual(Item3, other.Item3) && Defaults<T4>.AreEqual(Item4, other.Item4) &&
        Defaults<T5>.AreEqual(Item5, other.Item5) && Defaults<T6>.AreEqual(Item6, other.Item6) &&
        Defaults<T7>.AreEqual(Item7, other.Item7);

    public int CompareTo(ValueTuple<T1, T2, T3, T4, T5, T6, T7> other)
    {
        int order = Defaults<T1>.Compare(Item1, other.Item1);
        if (order == 0) order = Defaults<T2>.Compare(Item2, other.Item2);
        if (order == 0) order = Defaults<T3>.Compare(Item3, other.Item3);
        if (order == 0) order = Defaults<T4>.Compare(Item4, other.Item4);
        if (order == 0) order = Defaults<T5>.Compare(Item5, other.Item5);
        if (order == 0) order = Defaults<T6>.Compare(Item6, other.Item6);
        if (order == 0) order = Defaults<T7>.Compare(Item7, other.Item7);
        return order;
    }

    int IComparable.CompareTo(object obj) =>
        obj is ValueTuple<T1, T2, T3, T4, T5, T6, T7> other ? CompareTo(other) : Tuple.CompareToOther(obj);
}

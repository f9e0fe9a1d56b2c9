// Box.cs: the boxes of those numbers that the VM has no type for, such as byte and float. The compiler calls Wrap and
// Unwrap; see bytecode/csharp/emit/conversion.c. Each member passes the call on to the value.
namespace System;

internal sealed class Box<T> : IComparable, IComparable<T>, IEquatable<T>, IFormattable
    where T : IComparable, IComparable<T>, IEquatable<T>, IFormattable
{
    T value;

    internal static object Wrap(T value) => new Box<T> { value = value };
    internal static T Unwrap(object box) => ((Box<T>)box).value;

    public int CompareTo(object other) => value.CompareTo(other);
    public int CompareTo(T other) => value.CompareTo(other);
    public bool Equals(T other) => value.Equals(other);
    public override bool Equals(object other) => value.Equals(other);
    public override int GetHashCode() => value.GetHashCode();
    public override string ToString() => value.ToString();
    public string ToString(string format, IFormatProvider provider) => value.ToString(format, provider);
}

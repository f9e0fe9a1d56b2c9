// Boolean.cs: the members of `bool`. In them, `this` is the value itself, and not a box.
namespace System;

public readonly struct Boolean : IComparable, IComparable<bool>, IEquatable<bool>
{
    public static readonly string TrueString = "True", FalseString = "False";

    public static bool Parse(string value)
    {
        if (value == null) throw new ArgumentNullException("value");
        if (TryParse(value, out bool result)) return result;
        throw new FormatException("String '" + value + "' was not recognized as a valid Boolean.");
    }

    public static bool TryParse(string value, out bool result)
    {
        string word = value?.Replace('\0', ' ').Trim().ToLowerInvariant(); // .NET trims null characters too.
        result = word == "true";
        return result || word == "false";
    }

    public override string ToString() => this ? "True" : "False";

    public int CompareTo(bool value) => this == value ? 0 : value ? -1 : 1;

    public int CompareTo(object obj) =>
        obj == null ? 1 : obj is bool other ? CompareTo(other) : throw NumberErrors.NotOfType("Boolean");

    public bool Equals(bool obj) => this == obj;
    public override bool Equals(object obj) => obj is bool other && this == other;
    public override int GetHashCode() => this ? 1 : 0;
}

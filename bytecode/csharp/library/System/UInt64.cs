// UInt64.cs: the members of `ulong`. In them, `this` is the value itself, and not a box.
namespace System;

public readonly struct UInt64 : IComparable, IComparable<ulong>, IEquatable<ulong>, IFormattable
{
    public const ulong MinValue = 0, MaxValue = 18446744073709551615;
    internal const string Description = "a UInt64";

    public static ulong Parse(string s) => (ulong)NumberParser.ParseInteger(s, 0, MaxValue, Description);

    public static bool TryParse(string s, out ulong result)
    {
        ParseOutcome outcome = NumberParser.ReadInteger(s, 0, MaxValue, out long value);
        result = (ulong)value;
        return outcome == ParseOutcome.Parsed;
    }

    // A value that is too large for a long is written in two parts, which both fit in one.
    public override string ToString() =>
        (long)this >= 0 ? ((long)this).ToString() : "" + (long)(this / 10) + (long)(this % 10);

    public string ToString(string format) => NumberFormatter.FormatInteger((long)this, 64, false, format);
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public int CompareTo(ulong value) => this < value ? -1 : this > value ? 1 : 0;

    public int CompareTo(object value) =>
        value == null ? 1 : value is ulong other ? CompareTo(other) : throw NumberErrors.NotOfType("UInt64");

    public bool Equals(ulong obj) => this == obj;
    public override bool Equals(object obj) => obj is ulong other && this == other;
    public override int GetHashCode() => (int)this ^ (int)(this >> 32);
}

// UInt32.cs: the members of `uint`. In them, `this` is the value itself, and not a box.
namespace System;

public readonly struct UInt32 : IComparable, IComparable<uint>, IEquatable<uint>, IFormattable
{
    public const uint MinValue = 0, MaxValue = 4294967295;
    internal const string Description = "a UInt32";

    public static uint Parse(string s) => (uint)NumberParser.ParseInteger(s, 0, MaxValue, Description);

    public static bool TryParse(string s, out uint result)
    {
        ParseOutcome outcome = NumberParser.ReadInteger(s, 0, MaxValue, out long value);
        result = (uint)value;
        return outcome == ParseOutcome.Parsed;
    }

    public override string ToString() => ((long)this).ToString();
    public string ToString(string format) => NumberFormatter.FormatInteger(this, 32, false, format);
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public int CompareTo(uint value) => this < value ? -1 : this > value ? 1 : 0;

    public int CompareTo(object value) =>
        value == null ? 1 : value is uint other ? CompareTo(other) : throw NumberErrors.NotOfType("UInt32");

    public bool Equals(uint obj) => this == obj;
    public override bool Equals(object obj) => obj is uint other && this == other;
    public override int GetHashCode() => (int)this;
}

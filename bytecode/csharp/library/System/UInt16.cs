// UInt16.cs: the members of `ushort`. In them, `this` is the value itself, and not a box.
namespace System;

public readonly struct UInt16 : IComparable, IComparable<ushort>, IEquatable<ushort>, IFormattable
{
    public const ushort MinValue = 0, MaxValue = 65535;
    internal const string Description = "a UInt16";

    public static ushort Parse(string s) => (ushort)NumberParser.ParseInteger(s, 0, MaxValue, Description);

    public static bool TryParse(string s, out ushort result)
    {
        ParseOutcome outcome = NumberParser.ReadInteger(s, 0, MaxValue, out long value);
        result = (ushort)value;
        return outcome == ParseOutcome.Parsed;
    }

    public override string ToString() => ((long)this).ToString();
    public string ToString(string format) => NumberFormatter.FormatInteger(this, 16, false, format);
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public int CompareTo(ushort value) => this - value;

    public int CompareTo(object value) =>
        value == null ? 1 : value is ushort other ? CompareTo(other) : throw NumberErrors.NotOfType("UInt16");

    public bool Equals(ushort obj) => this == obj;
    public override bool Equals(object obj) => obj is ushort other && this == other;
    public override int GetHashCode() => this;
}

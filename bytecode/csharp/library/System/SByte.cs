// SByte.cs: the members of `sbyte`. In them, `this` is the value itself, and not a box.
namespace System;

public readonly struct SByte : IComparable, IComparable<sbyte>, IEquatable<sbyte>, IFormattable
{
    public const sbyte MinValue = -128, MaxValue = 127;
    internal const string Description = "a signed byte";

    public static sbyte Parse(string s) => (sbyte)NumberParser.ParseInteger(s, MinValue, (ulong)MaxValue, Description);

    public static bool TryParse(string s, out sbyte result)
    {
        ParseOutcome outcome = NumberParser.ReadInteger(s, MinValue, (ulong)MaxValue, out long value);
        result = (sbyte)value;
        return outcome == ParseOutcome.Parsed;
    }

    public override string ToString() => ((long)this).ToString();
    public string ToString(string format) => NumberFormatter.FormatInteger(this, 8, true, format);
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public int CompareTo(sbyte value) => this - value;

    public int CompareTo(object obj) =>
        obj == null ? 1 : obj is sbyte other ? CompareTo(other) : throw NumberErrors.NotOfType("SByte");

    public bool Equals(sbyte obj) => this == obj;
    public override bool Equals(object obj) => obj is sbyte other && this == other;
    public override int GetHashCode() => this;
}

// Byte.cs: the members of `byte`. In them, `this` is the value itself, and not a box.
namespace System;

public readonly struct Byte : IComparable, IComparable<byte>, IEquatable<byte>, IFormattable
{
    public const byte MinValue = 0, MaxValue = 255;
    internal const string Description = "an unsigned byte";

    public static byte Parse(string s) => (byte)NumberParser.ParseInteger(s, 0, MaxValue, Description);

    public static bool TryParse(string s, out byte result)
    {
        ParseOutcome outcome = NumberParser.ReadInteger(s, 0, MaxValue, out long value);
        result = (byte)value;
        return outcome == ParseOutcome.Parsed;
    }

    public override string ToString() => ((long)this).ToString();
    public string ToString(string format) => NumberFormatter.FormatInteger(this, 8, false, format);
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public int CompareTo(byte value) => this - value;

    public int CompareTo(object value) =>
        value == null ? 1 : value is byte other ? CompareTo(other) : throw NumberErrors.NotOfType("Byte");

    public bool Equals(byte obj) => this == obj;
    public override bool Equals(object obj) => obj is byte other && this == other;
    public override int GetHashCode() => this;
}

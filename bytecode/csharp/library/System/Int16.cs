// Int16.cs: the members of `short`. In them, `this` is the value itself, and not a box.
namespace System;

public readonly struct Int16 : IComparable, IComparable<short>, IEquatable<short>, IFormattable
{
    public const short MinValue = -32768, MaxValue = 32767;
    internal const string Description = "an Int16";

    public static short Parse(string s) => (short)NumberParser.ParseInteger(s, MinValue, (ulong)MaxValue, Description);

    public static bool TryParse(string s, out short result)
    {
        ParseOutcome outcome = NumberParser.ReadInteger(s, MinValue, (ulong)MaxValue, out long value);
        result = (short)value;
        return outcome == ParseOutcome.Parsed;
    }

    public override string ToString() => ((long)this).ToString();
    public string ToString(string format) => NumberFormatter.FormatInteger(this, 16, true, format);
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public int CompareTo(short value) => this - value;

    public int CompareTo(object value) =>
        value == null ? 1 : value is short other ? CompareTo(other) : throw NumberErrors.NotOfType("Int16");

    public bool Equals(short obj) => this == obj;
    public override bool Equals(object obj) => obj is short other && this == other;
    public override int GetHashCode() => this;
}

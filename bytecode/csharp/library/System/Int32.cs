// Int32.cs: the members of `int`. In them, `this` is the value itself, and not a box.
namespace System;

public readonly struct Int32 : IComparable, IComparable<int>, IEquatable<int>, IFormattable
{
    public const int MinValue = -2147483648, MaxValue = 2147483647;
    internal const string Description = "an Int32";

    public static int Parse(string s) => (int)NumberParser.ParseInteger(s, MinValue, (ulong)MaxValue, Description);

    public static bool TryParse(string s, out int result)
    {
        ParseOutcome outcome = NumberParser.ReadInteger(s, MinValue, (ulong)MaxValue, out long value);
        result = (int)value;
        return outcome == ParseOutcome.Parsed;
    }

    public override string ToString() => ((long)this).ToString();
    public string ToString(string format) => NumberFormatter.FormatInteger(this, 32, true, format);
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public int CompareTo(int value) => this < value ? -1 : this > value ? 1 : 0;

    public int CompareTo(object value) =>
        value == null ? 1 : value is int other ? CompareTo(other) : throw NumberErrors.NotOfType("Int32");

    public bool Equals(int obj) => this == obj;
    public override bool Equals(object obj) => obj is int other && this == other;
    public override int GetHashCode() => this;

    public static int Abs(int value) => Math.Abs(value);
    public static int Sign(int value) => Math.Sign(value);
    public static int Min(int x, int y) => x < y ? x : y;
    public static int Max(int x, int y) => x > y ? x : y;
    public static int Clamp(int value, int min, int max) => Math.Clamp(value, min, max);
    public static bool IsNegative(int value) => value < 0;
    public static bool IsPositive(int value) => value >= 0;
    public static bool IsEvenInteger(int value) => (value & 1) == 0;
    public static bool IsOddInteger(int value) => (value & 1) != 0;
    public static bool IsPow2(int value) => value > 0 && (value & (value - 1)) == 0;
}

// Int64.cs: the members of `long`. In them, `this` is the value itself, and not a box.
namespace System;

public readonly struct Int64 : IComparable, IComparable<long>, IEquatable<long>, IFormattable
{
    public const long MinValue = -9223372036854775808, MaxValue = 9223372036854775807;
    internal const string Description = "an Int64";

    public static long Parse(string s) => NumberParser.ParseInteger(s, MinValue, (ulong)MaxValue, Description);

    public static bool TryParse(string s, out long result)
    {
        ParseOutcome outcome = NumberParser.ReadInteger(s, MinValue, (ulong)MaxValue, out result);
        return outcome == ParseOutcome.Parsed;
    }

    // Like .NET, this caches the strings for 0 to 299. So `lock (id.ToString())` seems to work until id
    // reaches 300, when each call starts to return a new object. All the integer types share the cache.
    static readonly string[] small = new string[300];

    public override string ToString()
    {
        if (this < 0 || this >= small.Length) return "" + this;
        string known = Volatile.Read(ref small[(int)this]);
        return known ?? Interlocked.CompareExchange(ref small[(int)this], "" + this, null) ?? small[(int)this];
    }

    public string ToString(string format) => NumberFormatter.FormatInteger(this, 64, true, format);
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public int CompareTo(long value) => this < value ? -1 : this > value ? 1 : 0;

    public int CompareTo(object value) =>
        value == null ? 1 : value is long other ? CompareTo(other) : throw NumberErrors.NotOfType("Int64");

    public bool Equals(long obj) => this == obj;
    public override bool Equals(object obj) => obj is long other && this == other;
    public override int GetHashCode() => (int)this ^ (int)(this >> 32);

    public static long Abs(long value) => Math.Abs(value);
    public static int Sign(long value) => Math.Sign(value);
    public static long Min(long x, long y) => x < y ? x : y;
    public static long Max(long x, long y) => x > y ? x : y;
    public static long Clamp(long value, long min, long max) => Math.Clamp(value, min, max);
    public static bool IsNegative(long value) => value < 0;
    public static bool IsPositive(long value) => value >= 0;
    public static bool IsEvenInteger(long value) => (value & 1) == 0;
    public static bool IsOddInteger(long value) => (value & 1) != 0;
    public static bool IsPow2(long value) => value > 0 && (value & (value - 1)) == 0;
}

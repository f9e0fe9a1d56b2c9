// Double.cs: the members of `double`. In them, `this` is the value itself, and not a box.
namespace System;

public readonly struct Double : IComparable, IComparable<double>, IEquatable<double>, IFormattable
{
    public const double MinValue = -1.7976931348623157E+308, MaxValue = 1.7976931348623157E+308;
    public const double Epsilon = 4.9406564584124654E-324, NegativeZero = -0.0;
    public const double NaN = 0.0 / 0.0, PositiveInfinity = 1.0 / 0.0, NegativeInfinity = -1.0 / 0.0;
    public const double E = Math.E, Pi = Math.PI, Tau = Math.Tau;
    internal const double SmallestNormal = 2.2250738585072014E-308;

    public static double Parse(string s) => TryParse(s, out double result) ? result : throw NumberErrors.NotANumber(s);
    public static bool TryParse(string s, out double result) => NumberParser.TryParseReal(s, false, out result);

    public override string ToString() => "" + this;
    public string ToString(string format) => NumberFormatter.FormatReal(this, false, format);
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    // Unlike the operators, these take NaN as equal to itself and less than any number, so that it can be
    // sorted and looked up.
    public int CompareTo(double value) => Equals(value) ? 0 : this < value || IsNaN(this) ? -1 : 1;

    public int CompareTo(object value) =>
        value == null ? 1 : value is double other ? CompareTo(other) : throw NumberErrors.NotOfType("Double");

    public bool Equals(double obj) => this == obj || (IsNaN(this) && IsNaN(obj));
    public override bool Equals(object obj) => obj is double other && Equals(other);
    public override int GetHashCode() => Native.ValueHash(this);

    public static bool IsNaN(double d) => d != d;
    public static bool IsFinite(double d) => d >= MinValue && d <= MaxValue;
    public static bool IsInfinity(double d) => d == PositiveInfinity || d == NegativeInfinity;
    public static bool IsPositiveInfinity(double d) => d == PositiveInfinity;
    public static bool IsNegativeInfinity(double d) => d == NegativeInfinity;
    public static bool IsNormal(double d) => IsFinite(d) && Abs(d) >= SmallestNormal;
    public static bool IsSubnormal(double d) => d != 0 && Abs(d) < SmallestNormal;
    public static bool IsNegative(double d) => Native.ToBits(d, false) < 0;
    public static bool IsPositive(double value) => !IsNegative(value);
    public static bool IsInteger(double value) => value % 1 == 0;

    public static double Abs(double value) => Math.Abs(value);
    public static double Min(double x, double y) => Math.Min(x, y);
    public static double Max(double x, double y) => Math.Max(x, y);
    public static double Floor(double x) => Math.Floor(x);
    public static double Ceiling(double x) => Math.Ceiling(x);
    public static double Truncate(double x) => Math.Truncate(x);
    public static double Round(double x) => Math.Round(x);
    public static double Round(double x, int digits) => Math.Round(x, digits);
    public static double Sqrt(double x) => Math.Sqrt(x);
    public static double Pow(double x, double y) => Math.Pow(x, y);

    // Unlike Math.Clamp, this gives NaN if a limit is NaN.
    public static double Clamp(double value, double min, double max) => Min(Max(Math.Clamp(value, min, max), min), max);
}

// Single.cs: the members of `float`. In them, `this` is the value itself, and not a box.
namespace System;

public readonly struct Single : IComparable, IComparable<float>, IEquatable<float>, IFormattable
{
    public const float MinValue = -3.40282347E+38f, MaxValue = 3.40282347E+38f;
    public const float Epsilon = 1.401298E-45f, NegativeZero = -0f;
    public const float NaN = 0f / 0f, PositiveInfinity = 1f / 0f, NegativeInfinity = -1f / 0f;
    public const float E = MathF.E, Pi = MathF.PI, Tau = MathF.Tau;
    internal const float SmallestNormal = 1.17549435E-38f;

    public static float Parse(string s) => TryParse(s, out float result) ? result : throw NumberErrors.NotANumber(s);

    public static bool TryParse(string s, out float result)
    {
        bool isNumber = NumberParser.TryParseReal(s, true, out double value);
        result = (float)value;
        return isNumber;
    }

    public override string ToString() => NumberFormatter.FormatReal(this, true, null);
    public string ToString(string format) => NumberFormatter.FormatReal(this, true, format);
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    // Unlike the operators, these take NaN as equal to itself and less than any number, so that it can be
    // sorted and looked up.
    public int CompareTo(float value) => Equals(value) ? 0 : this < value || IsNaN(this) ? -1 : 1;

    public int CompareTo(object value) =>
        value == null ? 1 : value is float other ? CompareTo(other) : throw NumberErrors.NotOfType("Single");

    public bool Equals(float obj) => this == obj || (IsNaN(this) && IsNaN(obj));
    public override bool Equals(object obj) => obj is float other && Equals(other);
    public override int GetHashCode() => this == 0 || IsNaN(this) ? 0 : (int)Native.ToBits(this, true);

    public static bool IsNaN(float f) => f != f;
    public static bool IsFinite(float f) => f >= MinValue && f <= MaxValue;
    public static bool IsInfinity(float f) => f == PositiveInfinity || f == NegativeInfinity;
    public static bool IsPositiveInfinity(float f) => f == PositiveInfinity;
    public static bool IsNegativeInfinity(float f) => f == NegativeInfinity;
    public static bool IsNormal(float f) => IsFinite(f) && Abs(f) >= SmallestNormal;
    public static bool IsSubnormal(float f) => f != 0 && Abs(f) < SmallestNormal;
    public static bool IsNegative(float f) => Native.ToBits(f, true) < 0;
    public static bool IsPositive(float value) => !IsNegative(value);
    public static bool IsInteger(float value) => value % 1 == 0;

    public static float Abs(float value) => MathF.Abs(value);
    public static float Min(float x, float y) => MathF.Min(x, y);
    public static float Max(float x, float y) => MathF.Max(x, y);
    public static float Floor(float x) => MathF.Floor(x);
    public static float Ceiling(float x) => MathF.Ceiling(x);
    public static float Truncate(float x) => MathF.Truncate(x);
    public static float Round(float x) => MathF.Round(x);
    public static float Round(float x, int digits) => MathF.Round(x, digits);
    public static float Sqrt(float x) => MathF.Sqrt(x);
    public static float Pow(float x, float y) => MathF.Pow(x, y);

    // Unlike Math.Clamp, this gives NaN if a limit is NaN.
    public static float Clamp(float value, float min, float max) => Min(Max(Math.Clamp(value, min, max), min), max);
}

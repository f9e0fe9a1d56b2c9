// Decimal.cs: `decimal`, a number that holds decimal fractions exactly. Its value is
//
//     coefficient / 10^scale      with a sign, a coefficient of 96 bits and a scale from 0 to 28.
//
// So 1.5 and 1.50 are equal, but print differently. DecimalArithmetic.cs has the operators, and
// DecimalConversions.cs the casts. A decimal is several fields, so as in .NET a thread can see half of a write.
namespace System;

public readonly partial struct Decimal : IComparable, IComparable<decimal>, IEquatable<decimal>, IFormattable
{
    public const decimal Zero = 0m, One = 1m, MinusOne = -1m;
    public const decimal MinValue = -79228162514264337593543950335m, MaxValue = 79228162514264337593543950335m;
    const string Description = "a Decimal";
    internal const int MaxScale = 28, MaxDigits = 29;

    readonly ulong low; // The coefficient's low 64 bits.
    readonly uint high;
    readonly int scale;
    readonly bool isNegative; // Zero can be negative too.

    // The compiler calls this for a literal.
    public Decimal(int lo, int mid, int hi, bool isNegative, byte scale)
    {
        if (scale > MaxScale) throw new ArgumentOutOfRangeException("scale", "A decimal's scale is at most 28.");
        low = ((ulong)(uint)mid << 32) | (uint)lo;
        high = (uint)hi;
        this.scale = scale;
        this.isNegative = isNegative;
    }

    Decimal(ulong low, uint high, int scale, bool isNegative)
    {
        this.low = low;
        this.high = high;
        this.scale = scale;
        this.isNegative = isNegative;
    }

    public byte Scale => (byte)scale;
    bool IsZero => low == 0 && high == 0;
    Natural Coefficient => new Natural(low, high);
    Natural CoefficientAt(int largerScale) => Coefficient.TimesPowerOfTen(largerScale - scale);

    public static int[] GetBits(decimal d) =>
        new int[] { (int)d.low, (int)(d.low >> 32), (int)d.high, (d.scale << 16) | (d.isNegative ? int.MinValue : 0) };

    public static decimal Parse(string s)
    {
        ParseOutcome outcome = Read(s, out decimal result);
        return outcome == ParseOutcome.Parsed ? result : throw NumberParser.Failure(outcome, s, Description);
    }

    public static bool TryParse(string s, out decimal result) => Read(s, out result) == ParseOutcome.Parsed;

    static ParseOutcome Read(string text, out decimal result)
    {
        result = default;
        if (text == null) return ParseOutcome.NotANumber;
        string digits = NumberParser.ReadDecimal(text, out int decimals, out bool isNegative);
        if (digits == null) return ParseOutcome.NotANumber;
        var number = new Digits(digits, decimals, false);
        if (number.Point > MaxDigits) return ParseOutcome.Overflow;

        // Rounding needs one decimal more than can be kept, and to know whether any after that is not zero.
        int scale = Math.Min(decimals, MaxScale + 1), end = number.Point + scale;
        Natural coefficient = Natural.FromDigits("0" + number.Between(0, end));
        bool fits = TryFit(coefficient, scale, isNegative, number.Significant.Length > end, out result);
        return fits ? ParseOutcome.Parsed : ParseOutcome.Overflow;
    }

    public override string ToString() => ToString(null);
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public string ToString(string format) =>
        NumberFormatter.FormatDecimal(IsSmall ? "" + (long)low : Coefficient.ToDigits(), scale, isNegative, format);

    public static int Compare(decimal d1, decimal d2) => d1.CompareTo(d2);

    public int CompareTo(decimal value)
    {
        int common = Math.Max(scale, value.scale);
        if (TryGetSmallAt(common, out long a) && value.TryGetSmallAt(common, out long b)) return a.CompareTo(b);
        int sign = Sign(this), otherSign = Sign(value);
        if (sign != otherSign) return sign < otherSign ? -1 : 1;
        return sign * Natural.Compare(CoefficientAt(common), value.CoefficientAt(common));
    }

    public int CompareTo(object value) =>
        value == null ? 1 : value is decimal other ? CompareTo(other) : throw NumberErrors.NotOfType("Decimal");

    public static bool Equals(decimal d1, decimal d2) => d1.CompareTo(d2) == 0;
    public bool Equals(decimal value) => CompareTo(value) == 0;
    public override bool Equals(object value) => value is decimal other && CompareTo(other) == 0;

    public override int GetHashCode()
    {
        decimal shortest = WithoutTrailingZeroes();
        return shortest.low.GetHashCode() ^ (int)shortest.high ^ (shortest.scale << 16);
    }

    public static bool operator ==(decimal d1, decimal d2) => d1.CompareTo(d2) == 0;
    public static bool operator !=(decimal d1, decimal d2) => d1.CompareTo(d2) != 0;
    public static bool operator <(decimal d1, decimal d2) => d1.CompareTo(d2) < 0;
    public static bool operator <=(decimal d1, decimal d2) => d1.CompareTo(d2) <= 0;
    public static bool operator >(decimal d1, decimal d2) => d1.CompareTo(d2) > 0;
    public static bool operator >=(decimal d1, decimal d2) => d1.CompareTo(d2) >= 0;

    public static int Sign(decimal d) => d.IsZero ? 0 : d.isNegative ? -1 : 1;
    public static bool IsNegative(decimal value) => value.isNegative;
    public static bool IsPositive(decimal value) => !value.isNegative;
    public static bool IsInteger(decimal value) => value == Truncate(value);
    public static decimal Abs(decimal value) => new decimal(value.low, value.high, value.scale, false);
    public static decimal Min(decimal x, decimal y) => Math.Min(x, y);
    public static decimal Max(decimal x, decimal y) => Math.Max(x, y);
    public static decimal Clamp(decimal value, decimal min, decimal max) => Math.Clamp(value, min, max);
}

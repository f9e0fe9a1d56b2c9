// DecimalArithmetic.cs: the arithmetic of `decimal`, whose fields Decimal.cs explains.
//
// An operation works out its exact result as a Natural, and Fit then rounds off as few decimals as it must.
// Most amounts are small enough for a long, which is tried first because it is many times faster.
namespace System;

public readonly partial struct Decimal
{
    // The sum of two coefficients that are below this fits in a long.
    const long SmallLimit = 1000000000000000000;

    bool IsSmall => high == 0 && low < SmallLimit;

    // Gives the coefficient that this value would have at a larger scale, with its sign, if that is small.
    bool TryGetSmallAt(int largerScale, out long coefficient)
    {
        coefficient = (long)low;
        if (!IsSmall) return false;
        for (int i = scale; i < largerScale; i++, coefficient *= 10)
            if (coefficient >= SmallLimit / 10) return false;
        if (isNegative) coefficient = -coefficient;
        return true;
    }

    public static decimal operator +(decimal d) => d;
    public static decimal operator -(decimal d) => new decimal(d.low, d.high, d.scale, !d.isNegative);
    public static decimal operator ++(decimal d) => d + One;
    public static decimal operator --(decimal d) => d - One;
    public static decimal operator -(decimal d1, decimal d2) => d1 + -d2;

    public static decimal operator +(decimal d1, decimal d2)
    {
        int scale = Math.Max(d1.scale, d2.scale);
        if (d1.TryGetSmallAt(scale, out long x) && d2.TryGetSmallAt(scale, out long y))
            return new decimal((ulong)Math.Abs(x + y), 0, scale, x + y == 0 ? IsZeroSumNegative(d1, d2) : x + y < 0);

        Natural a = d1.CoefficientAt(scale), b = d2.CoefficientAt(scale);
        if (d1.isNegative == d2.isNegative) return Fit(a.Plus(b), scale, d1.isNegative);
        int order = Natural.Compare(a, b);
        if (order < 0) return Fit(b.Minus(a), scale, d2.isNegative);
        return Fit(a.Minus(b), scale, order == 0 ? IsZeroSumNegative(d1, d2) : d1.isNegative);
    }

    // A sum of zero has the sign of the operand with fewer decimals, or with more if both are zero.
    static bool IsZeroSumNegative(decimal d1, decimal d2) =>
        (d1.IsZero ? d2.scale > d1.scale : d2.scale < d1.scale) ? d2.isNegative : d1.isNegative;

    public static decimal operator *(decimal d1, decimal d2)
    {
        int scale = d1.scale + d2.scale;
        bool isNegative = d1.isNegative != d2.isNegative;
        bool are32Bits = (d1.high | d2.high) == 0 && (d1.low | d2.low) <= uint.MaxValue;
        if (are32Bits && scale <= MaxScale) return new decimal(d1.low * d2.low, 0, scale, isNegative);
        // In these cases .NET gives a plain 0, and not a zero with decimals. The product of two coefficients of 32 bits
        // has at most 20 digits, so at such a scale none of them is kept.
        if (are32Bits ? scale > MaxScale + 19 : d1.IsZero || d2.IsZero) return Zero;
        return Fit(d1.Coefficient.Times(d2.Coefficient), scale, isNegative);
    }

    // The scale of the quotient is the difference of the scales, or as much more as its digits need.
    public static decimal operator /(decimal d1, decimal d2)
    {
        if (d2.IsZero) throw new DivideByZeroException();
        bool isNegative = d1.isNegative != d2.isNegative;
        int scale = Math.Max(d1.scale - d2.scale, 0);
        if (d2.IsSmall && d1.TryGetSmallAt(d2.scale + scale, out long dividend))
        {
            long divisor = (long)d2.low;
            for (int more = scale; more <= MaxScale; more++, dividend *= 10)
            {
                if (dividend % divisor == 0)
                    return new decimal((ulong)Math.Abs(dividend / divisor), 0, more, isNegative);
                if (dividend >= SmallLimit / 10 || dividend <= -SmallLimit / 10) break;
            }
        }

        Natural quotient = d1.CoefficientAt(d2.scale + scale).DividedBy(d2.Coefficient, out Natural rest);
        if (rest.Length == 0) return Fit(quotient, scale, isNegative);
        quotient = d1.CoefficientAt(d2.scale + MaxScale + 1).DividedBy(d2.Coefficient, out rest);
        return Fit(quotient, MaxScale + 1, isNegative, rest.Length > 0).WithoutTrailingZeroes();
    }

    public static decimal operator %(decimal d1, decimal d2)
    {
        if (d2.IsZero) throw new DivideByZeroException();
        if (Abs(d1) < Abs(d2)) return d1;
        int scale = Math.Max(d1.scale, d2.scale);
        if (d1.TryGetSmallAt(scale, out long x) && d2.TryGetSmallAt(scale, out long y))
            return new decimal((ulong)Math.Abs(x % y), 0, scale, d1.isNegative);
        d1.CoefficientAt(scale).DividedBy(d2.CoefficientAt(scale), out Natural rest);
        return Fit(rest, scale, d1.isNegative);
    }

    public static decimal Negate(decimal d) => -d;
    public static decimal Add(decimal d1, decimal d2) => d1 + d2;
    public static decimal Subtract(decimal d1, decimal d2) => d1 - d2;
    public static decimal Multiply(decimal d1, decimal d2) => d1 * d2;
    public static decimal Divide(decimal d1, decimal d2) => d1 / d2;
    public static decimal Remainder(decimal d1, decimal d2) => d1 % d2;

    public static decimal Truncate(decimal d) => d.Rounded(0, MidpointRounding.ToZero);
    public static decimal Floor(decimal d) => d.Rounded(0, MidpointRounding.ToNegativeInfinity);
    public static decimal Ceiling(decimal d) => d.Rounded(0, MidpointRounding.ToPositiveInfinity);
    public static decimal Round(decimal d) => d.Rounded(0, MidpointRounding.ToEven);
    public static decimal Round(decimal d, int decimals) => Round(d, decimals, MidpointRounding.ToEven);
    public static decimal Round(decimal d, MidpointRounding mode) => Round(d, 0, mode);

    public static decimal Round(decimal d, int decimals, MidpointRounding mode)
    {
        if (decimals < 0 || decimals > MaxScale) throw NumberErrors.BadDigitCount("decimals", MaxScale);
        if (mode < MidpointRounding.ToEven || mode > MidpointRounding.ToPositiveInfinity)
            throw NumberErrors.UnknownRounding();
        return d.Rounded(decimals, mode);
    }

    decimal Rounded(int decimals, MidpointRounding mode) =>
        scale <= decimals ? this : Fit(DropDigits(Coefficient, scale - decimals, mode, isNegative, false), decimals, isNegative);

    static decimal Fit(Natural coefficient, int scale, bool isNegative, bool isInexact = false)
    {
        if (TryFit(coefficient, scale, isNegative, isInexact, out decimal result)) return result;
        throw NumberErrors.Overflow(Description);
    }

    // Rounds off the fewest decimals that leave a coefficient of 96 bits and a scale of at most 28.
    // `isInexact` says that the true value is a little more than the coefficient, which breaks a tie.
    static bool TryFit(Natural coefficient, int scale, bool isNegative, bool isInexact, out decimal result)
    {
        for (int count = Math.Max(coefficient.ExcessDigits(96), scale - MaxScale); count <= scale; count++)
        {
            Natural kept = DropDigits(coefficient, count, MidpointRounding.ToEven, isNegative, isInexact);
            if (kept.Length > 3) continue;
            result = new decimal(((ulong)kept[1] << 32) | kept[0], kept[2], scale - count, isNegative);
            return true;
        }
        result = default;
        return false;
    }

    // Divides by 10^count and rounds. A limb has room for nine digits, so that many go at a time.
    static Natural DropDigits(Natural number, int count, MidpointRounding mode, bool isNegative, bool isInexact)
    {
        if (count == 0) return number;
        uint rest = 0, divisor = 1;
        for (; count > 0; count -= 9)
        {
            isInexact |= rest != 0;
            divisor = (uint)Natural.PowerOfTen(Math.Min(count, 9));
            number = number.DividedBy(divisor, out rest);
        }
        bool roundsUp = mode switch
        {
            MidpointRounding.ToEven => rest > divisor / 2 || (rest == divisor / 2 && (isInexact || number[0] % 2 == 1)),
            MidpointRounding.AwayFromZero => rest >= divisor / 2,
            MidpointRounding.ToNegativeInfinity => isNegative && (rest != 0 || isInexact),
            MidpointRounding.ToPositiveInfinity => !isNegative && (rest != 0 || isInexact),
            _ => false,
        };
        return roundsUp ? number.Plus(new Natural(1, 0)) : number;
    }

    decimal WithoutTrailingZeroes()
    {
        Natural coefficient = Coefficient;
        int shorterScale = scale;
        for (; shorterScale > 0; shorterScale--)
        {
            Natural tenth = coefficient.DividedBy(10, out uint lastDigit);
            if (lastDigit != 0) break;
            coefficient = tenth;
        }
        return shorterScale == scale ? this : Fit(coefficient, shorterScale, isNegative);
    }
}

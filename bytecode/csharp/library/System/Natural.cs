// Natural.cs: a whole number of any size that is not negative, for the exact results that Decimal then rounds.
//
// The arithmetic is that of pencil and paper, in base 2^32. A digit in that base is called a limb.
namespace System;

internal sealed class Natural
{
    const double LimbBase = 4294967296.0;

    readonly uint[] limbs; // The least significant comes first.
    internal readonly int Length; // This leaves out leading zeroes, so it is 0 for zero.

    Natural(uint[] limbs)
    {
        this.limbs = limbs;
        Length = limbs.Length;
        while (Length > 0 && limbs[Length - 1] == 0) Length--;
    }

    internal Natural(ulong low, uint high) : this(new uint[] { (uint)low, (uint)(low >> 32), high }) { }

    internal uint this[int index] => index < Length ? limbs[index] : 0;

    internal static int Compare(Natural a, Natural b)
    {
        if (a.Length != b.Length) return a.Length < b.Length ? -1 : 1;
        for (int i = a.Length - 1; i >= 0; i--)
            if (a.limbs[i] != b.limbs[i]) return a.limbs[i] < b.limbs[i] ? -1 : 1;
        return 0;
    }

    internal Natural Plus(Natural other) => Add(other, 1);
    internal Natural Minus(Natural smaller) => Add(smaller, -1);

    Natural Add(Natural other, int sign)
    {
        var sum = new uint[Math.Max(Length, other.Length) + 1];
        long carry = 0; // It is -1 for a borrow.
        for (int i = 0; i < sum.Length; i++, carry >>= 32)
        {
            carry += this[i] + sign * other[i];
            sum[i] = (uint)carry;
        }
        return new Natural(sum);
    }

    internal Natural Times(Natural other)
    {
        var product = new uint[Length + other.Length];
        for (int i = 0; i < other.Length; i++)
        {
            ulong carry = 0;
            for (int j = 0; j < Length; j++, carry >>= 32)
            {
                carry += (ulong)other.limbs[i] * limbs[j] + product[i + j];
                product[i + j] = (uint)carry;
            }
            product[i + Length] = (uint)carry;
        }
        return new Natural(product);
    }

    internal Natural TimesPowerOfTen(int power)
    {
        if (power == 0) return this;
        int step = Math.Min(power, 18);
        return Times(new Natural((ulong)PowerOfTen(step), 0)).TimesPowerOfTen(power - step);
    }

    // The power is at most 18.
    internal static long PowerOfTen(int power) => (long)Math.Pow(10, power);

    internal Natural DividedBy(uint divisor, out uint remainder)
    {
        var quotient = new uint[Length];
        ulong rest = 0;
        for (int i = Length - 1; i >= 0; i--)
        {
            rest = (rest << 32) | limbs[i];
            quotient[i] = (uint)(rest / divisor);
            rest %= divisor;
        }
        remainder = (uint)rest;
        return new Natural(quotient);
    }

    // Long division. Each step guesses the quotient of what is left with doubles, and makes the guess a little
    // smaller than their rounding errors could account for, so that it never takes away too much.
    internal Natural DividedBy(Natural divisor, out Natural remainder)
    {
        Natural quotient;
        if (divisor.Length == 1)
        {
            quotient = DividedBy(divisor.limbs[0], out uint rest);
            remainder = new Natural(rest, 0);
            return quotient;
        }
        quotient = new Natural(0, 0);
        remainder = this;
        while (Compare(remainder, divisor) >= 0)
        {
            Natural guess = FromDouble(Math.Max(remainder.ToDouble() / divisor.ToDouble() * (1 - 1e-14), 1));
            quotient = quotient.Plus(guess);
            remainder = remainder.Minus(divisor.Times(guess));
        }
        return quotient;
    }

    // How many decimal digits must go, at least, before the number can fit in so many bits.
    internal int ExcessDigits(int bits) =>
        Length * 32 <= bits ? 0 : (int)Math.Ceiling(Math.Log10(ToDouble() / Math.Pow(2, bits)) - 1e-9);

    double ToDouble()
    {
        double value = 0;
        for (int i = Length - 1; i >= 0; i--) value = value * LimbBase + limbs[i];
        return value;
    }

    // Rounds a double down to a number that has only its two leading limbs.
    static Natural FromDouble(double value)
    {
        int skipped = 0;
        for (; value >= LimbBase * LimbBase; value /= LimbBase) skipped++;
        var limbs = new uint[skipped + 2];
        limbs[skipped] = (uint)(ulong)value;
        limbs[skipped + 1] = (uint)((ulong)value >> 32);
        return new Natural(limbs);
    }

    internal static Natural FromDigits(string digits)
    {
        int split = Math.Max(digits.Length - 18, 0);
        var last = new Natural(ulong.Parse(digits.Substring(split)), 0);
        return split == 0 ? last : FromDigits(digits.Substring(0, split)).TimesPowerOfTen(18).Plus(last);
    }

    internal string ToDigits()
    {
        if (Length <= 1) return "" + (long)this[0];
        return DividedBy(1000000000, out uint last).ToDigits() + Strings.ZeroPadded(last, 9);
    }
}

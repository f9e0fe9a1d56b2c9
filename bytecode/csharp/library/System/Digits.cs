// Digits.cs: a number as decimal digits and the place of the point, which is the form in which every number
// type is formatted.
//
//     number    Significant   Point
//     1234.5    "12345"        4
//     1200      "12"           4
//     0.005     "5"           -2
//     0         ""             0
namespace System;

internal sealed class Digits
{
    internal string Significant; // It neither starts nor ends with a zero.
    internal int Point;
    internal bool IsNegative;
    bool isReal; // A float or a double keeps its minus sign when it is zero. The other types lose it.

    // The last `decimals` of the digits stand after the point.
    internal Digits(string digits, int decimals, bool isNegative)
    {
        int start = 0;
        while (start < digits.Length && digits[start] == '0') start++;
        Significant = digits.Substring(start);
        Point = Significant.Length - decimals;
        IsNegative = isNegative;
        Keep(Significant.Length);
    }

    // All the digits of a finite number. A binary fraction always ends, though 0.1 takes 55 digits to do so.
    internal static Digits Exact(double value)
    {
        string text = Native.ExactDigits(value); // Such as "125e-1" for 0.125, which is 1.25 times 10^-1.
        int count = text.Length - 1;
        while (text[count] != 'e') count--;
        int at = count;
        NumberParser.ReadExponent(text, ref at, out int exponent);
        return new Digits(text.Substring(0, count), count - 1 - exponent, false)
        {
            IsNegative = double.IsNegative(value),
            isReal = true,
        };
    }

    // The fewest digits that read back as the same float. Any decimal of up to six digits survives the trip
    // through a normal float, so rounding to six finds the shorter ones too.
    internal static Digits Shortest(float value)
    {
        Digits number = Exact(value);
        string exact = number.Significant;
        int point = number.Point;
        bool isPowerOfTwo = (Native.ToBits(value, true) & 0x7FFFFF) == 0;
        for (int count = float.IsNormal(value) ? 6 : 1; count < exact.Length; count++)
        {
            number.Round(count);
            if (number.ReadsAs(value)) break;
            (number.Significant, number.Point) = (exact, point);
            if (!isPowerOfTwo) continue;

            // Floats are twice as far apart above a power of two, so a decimal that is further off may do there.
            number.RoundUp(count);
            if (number.ReadsAs(value)) break;
            (number.Significant, number.Point) = (exact, point);
        }
        return number;
    }

    bool ReadsAs(float value) =>
        Native.ParseSingle(Significant + "e" + (Point - Significant.Length)) == Math.Abs(value);

    internal bool IsZero => Significant.Length == 0;

    // The digit at an index into Significant, which is taken to have endless zeroes on both sides.
    internal char this[int index] => index >= 0 && index < Significant.Length ? Significant[index] : '0';

    // The digits from one such index up to another.
    internal string Between(int start, int end)
    {
        int first = Math.Max(start, 0), last = Math.Min(end, Significant.Length);
        if (first >= last) return Zeroes(end - start);
        return Zeroes(first - start) + Significant.Substring(first, last - first) + Zeroes(end - last);
    }

    static string Zeroes(int count) => count > 0 ? new string('0', count) : "";

    internal void MultiplyByPowerOfTen(int power)
    {
        if (!IsZero) Point += power;
    }

    // Rounds as the standard formats do: a tie goes to the even digit for a float or a double, and away from
    // zero for the other types.
    internal void Round(int count) => Round(count, isReal);

    // Keeps `count` significant digits. It is 0 or negative when the place to round at is before the first digit.
    internal void Round(int count, bool tiesToEven)
    {
        if (count >= Significant.Length) return;
        bool isTie = this[count] == '5' && count == Significant.Length - 1;
        if (this[count] < '5' || (isTie && tiesToEven && (this[count - 1] - '0') % 2 == 0)) Keep(Math.Max(count, 0));
        else RoundUp(count);
    }

    void RoundUp(int count)
    {
        while (this[count - 1] == '9') count--;
        if (count == 0) Point++;
        Significant = count == 0 ? "1" : Significant.Substring(0, count - 1) + (char)(this[count - 1] + 1);
    }

    // Cuts Significant to `count` digits, and then takes off its trailing zeroes.
    void Keep(int count)
    {
        while (count > 0 && Significant[count - 1] == '0') count--;
        Significant = Significant.Substring(0, count);
        if (count > 0) return;
        Point = 0;
        IsNegative &= isReal;
    }
}

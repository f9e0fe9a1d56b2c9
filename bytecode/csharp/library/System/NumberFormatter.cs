// NumberFormatter.cs: ToString(format) for every number type, in the invariant culture.
//
// A standard format is a letter and perhaps a precision, such as "N2". Anything else is a custom format, for
// CustomNumberFormat.cs. Each type first deals with the formats that are special to it, and then turns its
// value into Digits, for the code that they all share.
namespace System;

internal static class NumberFormatter
{
    const char Custom = '\0'; // In place of a standard format's letter.
    const int NoPrecision = -1;
    const int MaxBuiltinPrecision = 999; // Native.Format is a faster way to "F" and "N", up to this precision.

    // A ulong is passed as the long with the same bits.
    internal static string FormatInteger(long value, int bits, bool isSigned, string format)
    {
        char letter = ReadFormat(format, out int precision);
        if (letter == 'B') return Radix.Format(value, bits, 2).PadLeft(Math.Max(precision, 0), '0');
        if (letter == 'X')
        {
            string hex = Native.Format(bits == 64 ? value : value & ((1L << bits) - 1), format.Substring(0, 1));
            return hex.PadLeft(Math.Max(precision, 0), '0');
        }
        bool isNegative = isSigned && value < 0;
        string digits = isNegative ? ("" + value).Substring(1) : value < 0 ? ((ulong)value).ToString() : "" + value;
        if (letter == 'D' || (letter is 'G' or 'R' && precision <= 0))
        {
            if (precision <= 1 && value >= 0) return value.ToString();
            return (isNegative ? "-" : "") + digits.PadLeft(Math.Max(precision, 0), '0');
        }
        if (HasBuiltin(letter, precision) && (isSigned || value >= 0)) return Native.Format(value, format);
        return Format(new Digits(digits, 0, isNegative), format, letter, precision);
    }

    internal static string FormatReal(double value, bool isSingle, string format)
    {
        if (!double.IsFinite(value)) return "" + value;
        char letter = ReadFormat(format, out int precision);
        if (HasBuiltin(letter, precision)) return Native.Format(value, format);
        if (letter == 'R' || (letter == 'G' && precision <= 0))
        {
            char e = ExponentLetter(format);
            if (!isSingle) return e == 'E' ? "" + value : ("" + value).Replace('E', e);
            Digits shortest = Digits.Shortest((float)value);
            return (shortest.IsNegative ? "-" : "") + General(shortest, 9, e); // No float needs more than nine digits.
        }
        Digits number = Digits.Exact(value);
        // A custom format sees only the digits that the type can be trusted for, so it rounds twice.
        if (letter == Custom) number.Round(isSingle ? 7 : 15);
        return Format(number, format, letter, precision);
    }

    // The last `scale` of the digits stand after the point.
    internal static string FormatDecimal(string digits, int scale, bool isNegative, string format)
    {
        char letter = ReadFormat(format, out int precision);
        var number = new Digits(digits, scale, isNegative);
        // By default a decimal shows its trailing zeroes, and never an exponent.
        if (letter is 'G' or 'R' && precision == NoPrecision) return Format(number, format, 'F', scale);
        return Format(number, format, letter, precision);
    }

    static bool HasBuiltin(char letter, int precision) => letter is 'F' or 'N' && precision <= MaxBuiltinPrecision;

    // Gives the letter of a standard format as a capital, or else Custom.
    static char ReadFormat(string format, out int precision)
    {
        precision = NoPrecision;
        if (format == null || format.Length == 0) return 'G';
        char letter = format[0] is >= 'a' and <= 'z' ? (char)(format[0] - 'a' + 'A') : format[0];
        if (letter < 'A' || letter > 'Z') return Custom;
        for (int i = 1; i < format.Length; i++)
        {
            if (format[i] < '0' || format[i] > '9') return Custom;
            if (precision >= 100000000) throw NumberErrors.BadFormat();
            precision = (i == 1 ? 0 : precision * 10) + (format[i] - '0');
        }
        return letter;
    }

    static string Format(Digits number, string format, char letter, int precision)
    {
        int decimals = precision != NoPrecision ? precision : letter == 'E' ? 6 : 2;
        string text;
        switch (letter)
        {
            case Custom:
                return CustomNumberFormat.Apply(number, format);
            case 'C':
                text = "\u00A4" + FixedPoint(number, decimals, true); // The sign for a currency of no country.
                return number.IsNegative ? "(" + text + ")" : text;
            case 'E':
                number.Round(decimals + 1);
                text = Scientific(number, decimals, ExponentLetter(format), 3);
                break;
            case 'F':
            case 'N':
                text = FixedPoint(number, decimals, letter == 'N');
                break;
            case 'G':
            case 'R':
                text = General(number, precision > 0 ? precision : Decimal.MaxDigits, ExponentLetter(format));
                break;
            case 'P':
                number.MultiplyByPowerOfTen(2);
                text = FixedPoint(number, decimals, true) + " %";
                break;
            default:
                throw NumberErrors.BadFormat();
        }
        return number.IsNegative ? "-" + text : text;
    }

    static char ExponentLetter(string format) => format != null && format != "" && format[0] >= 'a' ? 'e' : 'E';

    // At most `precision` significant digits, with an exponent only for a very large or very small number.
    static string General(Digits number, int precision, char e)
    {
        number.Round(precision);
        int count = number.Significant.Length;
        if (number.Point > precision || number.Point < -3) return Scientific(number, count - 1, e, 2);
        return FixedPoint(number, Math.Max(count - number.Point, 0), false);
    }

    static string FixedPoint(Digits number, int decimals, bool hasGroups)
    {
        number.Round(number.Point + decimals);
        int point = number.Point;
        int end = hasGroups ? (point - 1) % 3 + 1 : point;
        string text = point > 0 ? number.Between(0, end) : "0";
        for (; end < point && point > 0; end += 3) text += "," + number.Between(end, end + 3);
        return decimals > 0 ? text + "." + number.Between(point, point + decimals) : text;
    }

    static string Scientific(Digits number, int decimals, char e, int exponentWidth)
    {
        string fraction = decimals > 0 ? "." + number.Between(1, decimals + 1) : "";
        return number[0] + fraction + e + Exponent(number.IsZero ? 0 : number.Point - 1, "+", exponentWidth);
    }

    internal static string Exponent(int exponent, string plusSign, int width) =>
        (exponent < 0 ? "-" : plusSign) + Strings.ZeroPadded(Math.Abs(exponent), width);
}

// NumberParser.cs: reads numbers from text, for Parse and TryParse. White space may surround any of them.
//
//     an integer         [sign] digits
//     a decimal          [sign] digits with commas [. digits], or with the sign at the end
//     a float or double  [sign] digits with commas [. digits] [e [sign] digits], or NaN or [sign] Infinity
namespace System;

internal enum ParseOutcome { Parsed, NotANumber, Overflow }

internal static class NumberParser
{
    // An exponent that is larger than this is as good as infinite.
    const int MaxExponent = 100000000;

    internal static long ParseInteger(string text, long least, ulong most, string target)
    {
        ParseOutcome outcome = ReadInteger(text, least, most, out long value);
        return outcome == ParseOutcome.Parsed ? value : throw Failure(outcome, text, target);
    }

    internal static Exception Failure(ParseOutcome outcome, string text, string target) =>
        outcome == ParseOutcome.Overflow ? NumberErrors.Overflow(target) : NumberErrors.NotANumber(text);

    // Reads an integer from `least` to `most`. A ulong comes back as the long with the same bits.
    internal static ParseOutcome ReadInteger(string text, long least, ulong most, out long value)
    {
        value = 0;
        if (text == null) return ParseOutcome.NotANumber;
        int at = SkipSpaces(text, 0);
        bool isNegative = ReadSign(text, ref at) == '-';
        int start = at;
        ulong magnitude = 0;
        bool overflows = false;
        for (char c; (c = Strings.Peek(text, at)) >= '0' && c <= '9'; at++)
        {
            ulong next = magnitude * 10 + (ulong)(c - '0');
            overflows |= magnitude > ulong.MaxValue / 10 || next < magnitude;
            magnitude = next;
        }
        if (at == start || !IsAtEnd(text, at)) return ParseOutcome.NotANumber;
        if (overflows || magnitude > (isNegative ? (ulong)-least : most)) return ParseOutcome.Overflow;
        value = isNegative ? -(long)magnitude : (long)magnitude;
        return ParseOutcome.Parsed;
    }

    internal static bool TryParseReal(string text, bool isSingle, out double value)
    {
        value = 0;
        if (text == null) return false;
        int at = SkipSpaces(text, 0);
        bool isNegative = ReadSign(text, ref at) == '-';
        string digits = ReadDigits(text, ref at, out int decimals);
        if (digits == null) return TryParseNonFinite(text.Trim().ToLowerInvariant(), out value);
        if (!ReadExponent(text, ref at, out int exponent) || !IsAtEnd(text, at)) return false;
        string plain = (isNegative ? "-" : "") + digits + "e" + (exponent - decimals);
        value = isSingle ? Native.ParseSingle(plain) : Native.ParseDouble(plain);
        return true;
    }

    static bool TryParseNonFinite(string word, out double value)
    {
        if (word == "nan" || word == "+nan" || word == "-nan") value = double.NaN;
        else if (word == "infinity" || word == "+infinity") value = double.PositiveInfinity;
        else value = word == "-infinity" ? double.NegativeInfinity : 0;
        return value != 0;
    }

    // Gives the digits of a decimal, of which the last `decimals` stood after the point. Null if the text is
    // not a decimal.
    internal static string ReadDecimal(string text, out int decimals, out bool isNegative)
    {
        int at = SkipSpaces(text, 0);
        char sign = ReadSign(text, ref at);
        string digits = ReadDigits(text, ref at, out decimals);
        at = SkipSpaces(text, at);
        if (sign == '\0') sign = ReadSign(text, ref at);
        isNegative = sign == '-';
        return IsAtEnd(text, at) ? digits : null;
    }

    // Reads text such as "1,234.50", and gives "123450" with two decimals. Null if it has no digits.
    static string ReadDigits(string text, ref int at, out int decimals)
    {
        int start = at;
        at = SkipDigits(text, at);
        bool hasCommas = at > start && Strings.Peek(text, at) == ',';
        while (hasCommas && Strings.Peek(text, at) == ',') at = SkipDigits(text, at + 1);
        string digits = text.Substring(start, at - start);
        if (hasCommas) digits = digits.Replace(",", "");
        decimals = 0;
        if (Strings.Peek(text, at) == '.')
        {
            start = at + 1;
            at = SkipDigits(text, start);
            decimals = at - start;
            digits += text.Substring(start, decimals);
        }
        return digits == "" ? null : digits;
    }

    // Reads an exponent, if there is one. Returns false for an E with no digits.
    internal static bool ReadExponent(string text, ref int at, out int exponent)
    {
        exponent = 0;
        if (Strings.Peek(text, at) != 'e' && Strings.Peek(text, at) != 'E') return true;
        at++;
        bool isNegative = ReadSign(text, ref at) == '-';
        int start = at;
        for (int end = SkipDigits(text, at); at < end; at++)
            if (exponent < MaxExponent) exponent = exponent * 10 + (text[at] - '0');
        if (isNegative) exponent = -exponent;
        return at > start;
    }

    static char ReadSign(string text, ref int at) => Strings.Peek(text, at) is '-' or '+' ? text[at++] : '\0';

    static int SkipDigits(string text, int at)
    {
        while (Strings.Peek(text, at) is >= '0' and <= '9') at++;
        return at;
    }

    static int SkipSpaces(string text, int at)
    {
        while (Strings.Peek(text, at) is ' ' or (>= '\t' and <= '\r')) at++;
        return at;
    }

    // .NET lets white space follow a number, and then null characters.
    static bool IsAtEnd(string text, int at)
    {
        at = SkipSpaces(text, at);
        while (at < text.Length && text[at] == '\0') at++;
        return at == text.Length;
    }
}

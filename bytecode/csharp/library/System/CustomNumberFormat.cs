// CustomNumberFormat.cs: formats that are a picture of the result, such as "#,##0.00" or "0.0E+0".
//
//     0      a digit                          #      a digit, unless it is a leading or trailing zero
//     .      the decimal point                ,      groups of three; just before the point, divide by 1000
//     %      multiply by 100                  E+0    an exponent; also E0 and E-0, which show no plus sign
//     'x'    literal text; also "x" and \x    ;      separates the sections for positive, negative and zero
//
// Any other character stands for itself. A section is read twice: once to count its placeholders, which says
// how to round the number, and once to write it.
namespace System;

internal sealed class CustomNumberFormat
{
    const char PerMille = '\u2030';

    readonly string section;
    readonly int wholePlaces, decimalPlaces; // The placeholders before the point, and after it.
    readonly int leastWholeDigits, leastDecimals; // How many of those show a digit even if it is a needless zero.
    readonly int powerOfTen; // What the number is multiplied by.
    readonly bool hasGroups, hasExponent;

    internal static string Apply(Digits number, string format)
    {
        int start = SectionStart(format, number.IsZero ? 2 : number.IsNegative ? 1 : 0);
        var picture = new CustomNumberFormat(format, start);
        if (!number.IsZero)
        {
            number.MultiplyByPowerOfTen(picture.powerOfTen);
            number.Round((picture.hasExponent ? picture.wholePlaces : number.Point) + picture.decimalPlaces, false);
            if (number.IsZero) picture = new CustomNumberFormat(format, start = SectionStart(format, 2));
        }
        string text = picture.Write(number);
        // Only the first section gets a sign, and not if it has nothing to show for a zero.
        return number.IsNegative && start == 0 && (text != "" || number.Point != 0) ? "-" + text : text;
    }

    // The first section stands in for one that is missing or empty.
    static int SectionStart(string format, int index)
    {
        int start = 0;
        for (; index > 0; index--) start = SectionEnd(format, start) + 1;
        return start < format.Length && format[start] != ';' ? start : 0;
    }

    static int SectionEnd(string format, int at)
    {
        while (at < format.Length && format[at] != ';') at = TokenEnd(format, at);
        return at;
    }

    // A token is quoted text, an escaped character, an exponent, or else one character.
    static int TokenEnd(string format, int at)
    {
        char first = format[at++];
        if (first == '\\') return Math.Min(at + 1, format.Length);
        if (first == '\'' || first == '"')
        {
            int close = format.IndexOf(first, at);
            return close < 0 ? format.Length : close + 1;
        }
        if (first != 'e' && first != 'E') return at;
        int end = Strings.Peek(format, at) is '+' or '-' ? at + 1 : at;
        if (Strings.Peek(format, end) != '0') return at;
        while (Strings.Peek(format, end) == '0') end++;
        return end;
    }

    CustomNumberFormat(string format, int start)
    {
        section = format.Substring(start, SectionEnd(format, start) - start);
        bool isAfterPoint = false;
        int commas = 0; // Those since the last placeholder.
        for (int at = 0, end; at < section.Length; at = end)
        {
            end = TokenEnd(section, at);
            char c = section[at];
            if (c is '0' or '#' && isAfterPoint)
            {
                decimalPlaces++;
                if (c == '0') leastDecimals = decimalPlaces;
            }
            else if (c is '0' or '#')
            {
                wholePlaces++;
                if (c == '0' || leastWholeDigits > 0) leastWholeDigits++;
                hasGroups |= commas > 0;
                commas = 0;
            }
            else if (c == '.') isAfterPoint = true;
            else if (c == ',' && wholePlaces > 0 && !isAfterPoint) commas++;
            else if (c == '%') powerOfTen += 2;
            else if (c == PerMille) powerOfTen += 3;
            else if (c is 'e' or 'E' && end > at + 1) hasExponent = true;
        }
        powerOfTen -= 3 * commas;
    }

    // A digit's `place` is 1 for the units, 2 for the tens, 0 for the tenths, and so on.
    string Write(Digits number)
    {
        int point = hasExponent ? wholePlaces : number.Point;
        int wholeDigits = Math.Max(point, leastWholeDigits);
        int decimals = Math.Clamp(number.Significant.Length - point, leastDecimals, decimalPlaces);
        int place = Math.Max(wholeDigits, wholePlaces);
        bool needsPoint = decimals > 0, needsExponent = hasExponent;
        string text = "";
        for (int at = 0, end; at < section.Length; at = end)
        {
            end = TokenEnd(section, at);
            char c = section[at];
            if (c is '0' or '#' or '.')
            {
                // Digits for which the picture has no room go before its first placeholder.
                for (; place > wholePlaces; place--) text += DigitAt(number, point, place);
                if (c != '.')
                {
                    if (place <= wholeDigits && place > -decimals) text += DigitAt(number, point, place);
                    place--;
                }
                else if (needsPoint)
                {
                    text += ".";
                    needsPoint = false;
                }
            }
            else if (c is 'e' or 'E' && end > at + 1 && needsExponent)
            {
                char sign = section[at + 1];
                int exponent = number.IsZero ? 0 : number.Point - wholePlaces;
                int width = Math.Min(end - at - (sign == '0' ? 1 : 2), 10);
                text += c + NumberFormatter.Exponent(exponent, sign == '+' ? "+" : "", width);
                needsExponent = false;
            }
            else if (c != ',') text += Literal(at, end);
        }
        return text;
    }

    string DigitAt(Digits number, int point, int place) =>
        number[point - place] + (hasGroups && place > 1 && place % 3 == 1 ? "," : "");

    // The text of a token, without its quotes or its backslash.
    string Literal(int start, int end)
    {
        char first = section[start];
        if (first is '\'' or '"' && end > start + 1 && section[end - 1] == first) end--;
        if (first is '\'' or '"' or '\\') start++;
        return section.Substring(start, end - start);
    }
}

// Strings.cs: turning values into text. The compiler calls these for + and for $"...".
namespace System;

internal static class Strings
{
    // An integer's own ToString looks in a cache that all threads share, which `explore` would have to schedule.
    internal static string Of<T>(T value) =>
        value == null ? null : value is int || value is long ? Native.Concat(value, "") : value.ToString();

    // Applies a format such as "N2", or null for none. A value that is not IFormattable ignores it.
    internal static string Formatted<T>(T value, string format)
    {
        bool isPlainInteger = format == null && (value is int || value is long);
        return value is IFormattable && !isPlainInteger ? ((IFormattable)value).ToString(format, null) : Of(value);
    }

    // Pads with spaces on the left, or on the right if `width` is negative.
    internal static string Padded(string text, int width) =>
        width < 0 ? (text ?? "").PadRight(-width) : (text ?? "").PadLeft(width);

    // A number that is not negative, with zeroes in front up to `count` digits.
    internal static string Digits(long number, int count) => ("" + number).PadLeft(count, '0');

    // Throws unless the range lies within a text of `total` characters.
    internal static void CheckRange(int startIndex, int length, int total)
    {
        if (startIndex < 0 || length < 0 || startIndex > total - length)
            throw new ArgumentOutOfRangeException(startIndex < 0 || startIndex > total ? "startIndex" : "length",
                "Index and length must refer to a location within the string.");
    }

    // The character at an index, or '\0' past the end.
    internal static char Peek(string text, int at) => at < text.Length ? text[at] : '\0';

    // Expands a composite format such as "{0} of {1,5:N2}". "{{" and "}}" stand for single braces.
    internal static string Composite(string format, object[] values)
    {
        if (format == null || values == null) throw new ArgumentNullException(format == null ? "format" : "args");
        var text = new StringBuilder(format.Length + 8 * values.Length);
        int start = 0, at = 0;
        while (at < format.Length)
        {
            char c = format[at++];
            if (c != '{' && c != '}') continue;
            text.Append(format.Substring(start, at - 1 - start));
            if (Peek(format, at) == c) text.Append(format[at++]);
            else if (c == '{') text.Append(Hole(format, ref at, values));
            else throw BadFormat(format);
            start = at;
        }
        return text.Append(format.Substring(start)).ToString();
    }

    // Reads one format item, `{index[,width][:format]}`, and returns its text. `at` starts just after the opening
    // brace, and ends just after the closing one.
    static string Hole(string format, ref int at, object[] values)
    {
        int index = Number(format, ref at), width = 0;
        if (Peek(format, at) == ',')
        {
            do at++; while (Peek(format, at) == ' ');
            bool isLeft = Peek(format, at) == '-';
            if (isLeft) at++;
            width = Number(format, ref at) * (isLeft ? -1 : 1);
        }
        int start = at + 1;
        if (Peek(format, at) == ':')
            while (at < format.Length && format[at] != '{' && format[at] != '}') at++;
        int length = at - start;
        if (Peek(format, at++) != '}' || index >= values.Length) throw BadFormat(format);
        string text = Formatted(values[index], length > 0 ? format.Substring(start, length) : null);
        return width == 0 ? text : Padded(text, width);
    }

    static int Number(string format, ref int at)
    {
        int start = at, number = 0;
        while (char.IsAsciiDigit(Peek(format, at)) && number < 1000000) number = number * 10 + (format[at++] - '0');
        if (at == start) throw BadFormat(format);
        while (Peek(format, at) == ' ') at++;
        return number;
    }

    static Exception BadFormat(string format) =>
        new FormatException("'" + format + "' is no valid format for these values.");
}

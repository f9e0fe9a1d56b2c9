// CompositeFormatter.cs: expanding a composite format, such as the "{0} of {1,5:N2}" of string.Format.
// "{{" and "}}" stand for single braces.
namespace System;

internal static class CompositeFormatter
{
    internal static string Expand(string format, object[] values)
    {
        if (format == null || values == null) throw new ArgumentNullException(format == null ? "format" : "args");
        var text = new StringBuilder(format.Length + 8 * values.Length);
        int start = 0, at = 0;
        while (at < format.Length)
        {
            char c = format[at++];
            if (c != '{' && c != '}') continue;
            text.Append(format.Substring(start, at - 1 - start));
            if (Strings.Peek(format, at) == c) text.Append(format[at++]);
            else if (c == '{') text.Append(ExpandItem(format, ref at, values));
            else throw BadFormat(format);
            start = at;
        }
        return text.Append(format.Substring(start)).ToString();
    }

    // Reads one format item, `{index[,width][:format]}`, and returns its text. `at` starts just after the opening
    // brace, and ends just after the closing one.
    static string ExpandItem(string format, ref int at, object[] values)
    {
        int index = ReadNumber(format, ref at), width = 0;
        if (Strings.Peek(format, at) == ',')
        {
            do at++; while (Strings.Peek(format, at) == ' ');
            bool isLeft = Strings.Peek(format, at) == '-';
            if (isLeft) at++;
            width = ReadNumber(format, ref at) * (isLeft ? -1 : 1);
        }
        int start = at + 1;
        if (Strings.Peek(format, at) == ':')
            while (at < format.Length && format[at] != '{' && format[at] != '}') at++;
        int length = at - start;
        if (Strings.Peek(format, at++) != '}' || index >= values.Length) throw BadFormat(format);
        string text = Strings.Formatted(values[index], length > 0 ? format.Substring(start, length) : null);
        return width == 0 ? text : Strings.Padded(text, width);
    }

    // Reads digits, and any spaces after them.
    static int ReadNumber(string format, ref int at)
    {
        int start = at, number = 0;
        while (char.IsAsciiDigit(Strings.Peek(format, at)) && number < 1000000)
            number = number * 10 + (format[at++] - '0');
        if (at == start) throw BadFormat(format);
        while (Strings.Peek(format, at) == ' ') at++;
        return number;
    }

    static Exception BadFormat(string format) =>
        new FormatException("'" + format + "' is not a valid format for these values.");
}

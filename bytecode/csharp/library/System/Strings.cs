// Strings.cs: the library's helpers for text. The compiler calls Of, Formatted and Padded, for + and for $"...".
namespace System;

internal static class Strings
{
    // The value's text, or null for null. An integer's own ToString looks in a cache that all threads share, which
    // `explore` would have to schedule, so that is not called.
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
    internal static string ZeroPadded(long number, int count) => ("" + number).PadLeft(count, '0');

    // Throws unless the range lies within a text of `total` characters. The names are those of the caller's parameters.
    internal static void CheckRange(int start, int length, int total, string lengthName = "count", string startName = "startIndex")
    {
        if (start < 0 || length < 0 || start > total - length)
            throw new ArgumentOutOfRangeException(start < 0 || start > total ? startName : lengthName,
                "Index and length must refer to a location within the string.");
    }

    // The character at an index, or '\0' past the end.
    internal static char Peek(string text, int at) => at < text.Length ? text[at] : '\0';
}

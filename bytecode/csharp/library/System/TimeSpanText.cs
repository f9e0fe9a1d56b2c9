// TimeSpanText.cs: writing a TimeSpan in a standard or a custom format, and reading one.
namespace System;

internal static class TimeSpanText
{
    internal static string Format(TimeSpan span, string format)
    {
        if (string.IsNullOrEmpty(format) || format == "t" || format == "T") return Standard(span, 'c');
        if (format is "c" or "g" or "G") return Standard(span, format[0]);
        if (format.Length == 1) throw TimePattern.Invalid();
        var text = new StringBuilder();
        for (var part = new TimePattern(format); part.MoveNext();) text.Append(part.Literal ?? Field(span, part));
        return text.ToString();
    }

    // The styles are c, "1.02:03:04.5000000"; g, "1:2:03:04.5"; and G, "1:02:03:04.5000000". Only G writes days and a
    // fraction that are zero.
    internal static string Standard(TimeSpan span, char style)
    {
        string text = span.Ticks < 0 ? "-" : "";
        if (span.Days != 0 || style == 'G') text += Math.Abs(span.Days) + (style == 'c' ? "." : ":");
        text += Unsigned(span.Hours, style == 'g' ? 1 : 2);
        text += ":" + Unsigned(span.Minutes, 2) + ":" + Unsigned(span.Seconds, 2);
        int fraction = (int)(span.Ticks % TimeSpan.TicksPerSecond);
        if (fraction == 0 && style != 'G') return text;
        return text + "." + (style == 'g' ? Unsigned(fraction, 7).TrimEnd('0') : Unsigned(fraction, 7));
    }

    static string Unsigned(int part, int count) => Strings.ZeroPadded(Math.Abs(part), count);

    // Unlike a date's format, this has no sign and no separators: a colon must be written as \: or in quotes.
    static string Field(TimeSpan span, TimePattern part) => part.Symbol switch
    {
        'd' when part.Count <= 8 => Unsigned(span.Days, part.Count),
        'h' when part.Count <= 2 => Unsigned(span.Hours, part.Count),
        'm' when part.Count <= 2 => Unsigned(span.Minutes, part.Count),
        's' when part.Count <= 2 => Unsigned(span.Seconds, part.Count),
        'f' or 'F' => part.Fraction(span.Ticks),
        _ => throw TimePattern.Invalid(),
    };

    internal enum Outcome { Parsed, Malformed, TooLarge }

    // Reads a number of days, or [-][days.]hours:minutes[:seconds[.fraction]].
    internal static Outcome Parse(string text, out TimeSpan result)
    {
        result = TimeSpan.Zero;
        text = text.Trim();
        bool isNegative = text.StartsWith('-');
        string[] numbers = text.Substring(isNegative ? 1 : 0).Split(':', '.');
        string separators = ""; // The characters between the numbers, which say what each number is.
        for (int i = isNegative ? 1 : 0; i < text.Length && separators.Length < 5; i++)
            if (!char.IsAsciiDigit(text[i])) separators += text[i];
        bool hasDays = separators is "" or ".:" or ".::" or ".::." or ":::" or ":::.";
        if (!hasDays && separators is not (":" or "::" or "::.")) return Outcome.Malformed;

        var parts = new long[5]; // Days, hours, minutes, seconds and ticks.
        for (int i = 0, part = hasDays ? 0 : 1; i < numbers.Length; i++, part++)
        {
            if (numbers[i] == "") return Outcome.Malformed;
            parts[part] = part == 4 ? TicksOfFraction(numbers[i]) : ValueOf(numbers[i]);
        }
        // Three numbers whose first is too large for hours are days, hours and minutes.
        if (separators == "::" && parts[1] > 23) parts = new[] { parts[1], parts[2], parts[3], 0, 0 };
        long seconds = ((parts[0] * 24 + parts[1]) * 60 + parts[2]) * 60 + parts[3];
        long ticks = seconds * TimeSpan.TicksPerSecond + parts[4];
        if (parts[1] > 23 || parts[2] > 59 || parts[3] > 59 || parts[4] >= TimeSpan.TicksPerSecond
            || seconds > long.MaxValue / TimeSpan.TicksPerSecond || (isNegative ? -ticks > 0 : ticks < 0))
            return Outcome.TooLarge;
        result = new TimeSpan(isNegative ? -ticks : ticks);
        return Outcome.Parsed;
    }

    // A number that is too large for an int becomes the largest one.
    static long ValueOf(string digits) => int.TryParse(digits, out int value) ? value : int.MaxValue;

    // As in .NET, a fraction is out of range if it has more than seven digits after its leading zeroes.
    static long TicksOfFraction(string digits) =>
        digits.TrimStart('0').Length > 7 ? int.MaxValue : TimePattern.TicksOfFraction(digits);
}

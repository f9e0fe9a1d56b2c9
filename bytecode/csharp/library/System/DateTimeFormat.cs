// DateTimeFormat.cs: writing a DateTime in the invariant culture. A standard format, which is one letter, stands for a
// custom one.
namespace System;

internal static class DateTimeFormat
{
    static class Names
    {
        internal static readonly string[] Months =
        {
            "January", "February", "March", "April", "May", "June",
            "July", "August", "September", "October", "November", "December",
        };

        internal static readonly string[] Days =
            { "Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday" };
    }

    // A run of three letters, as in "MMM", asks for the short name.
    internal static string MonthName(int month, int count) => Name(Names.Months[month - 1], count);
    internal static string DayName(int day, int count) => Name(Names.Days[day], count);
    static string Name(string full, int count) => count == 3 ? full.Substring(0, 3) : full;

    internal static string PatternOf(string format) => format.Length != 1 ? format : format[0] switch
    {
        'd' => "MM/dd/yyyy",
        'D' => "dddd, dd MMMM yyyy",
        'f' => "dddd, dd MMMM yyyy HH:mm",
        'F' or 'U' => "dddd, dd MMMM yyyy HH:mm:ss",
        'g' => "MM/dd/yyyy HH:mm",
        'G' => "MM/dd/yyyy HH:mm:ss",
        'm' or 'M' => "MMMM dd",
        'o' or 'O' => "yyyy-MM-ddTHH:mm:ss.fffffffK",
        'r' or 'R' => "ddd, dd MMM yyyy HH:mm:ss 'GMT'",
        's' => "yyyy-MM-ddTHH:mm:ss",
        't' => "HH:mm",
        'T' => "HH:mm:ss",
        'u' => "yyyy-MM-dd HH:mm:ss'Z'",
        'y' or 'Y' => "yyyy MMMM",
        _ => throw TimePattern.Invalid(),
    };

    internal static string Format(DateTime time, string format)
    {
        if (format == "U") time = time.ToUniversalTime();
        var text = new StringBuilder();
        for (var part = new TimePattern(PatternOf(string.IsNullOrEmpty(format) ? "G" : format)); part.MoveNext();)
        {
            string field = part.Literal ?? Field(time, part);
            // A fraction with no digits takes its decimal point with it.
            if (part.Symbol == 'F' && field == "" && text.Length > 0 && text[text.Length - 1] == '.') text.Length--;
            text.Append(field);
        }
        return text.ToString();
    }

    static string Field(DateTime time, TimePattern part)
    {
        int count = part.Count, upToTwo = Math.Min(count, 2);
        return part.Symbol switch
        {
            'y' => Strings.ZeroPadded(count <= 2 ? time.Year % 100 : time.Year, count),
            'M' => count <= 2 ? Strings.ZeroPadded(time.Month, count) : MonthName(time.Month, count),
            'd' => count <= 2 ? Strings.ZeroPadded(time.Day, count) : DayName((int)time.DayOfWeek, count),
            'H' => Strings.ZeroPadded(time.Hour, upToTwo),
            'h' => Strings.ZeroPadded((time.Hour + 11) % 12 + 1, upToTwo),
            'm' => Strings.ZeroPadded(time.Minute, upToTwo),
            's' => Strings.ZeroPadded(time.Second, upToTwo),
            'f' or 'F' => part.Fraction(time.Ticks),
            't' => (time.Hour < 12 ? "AM" : "PM").Substring(0, upToTwo),
            'g' => "A.D.",
            'z' => Offset(time, count),
            'K' => time.Kind == DateTimeKind.Local ? Offset(time, 3) : time.Kind == DateTimeKind.Utc ? "Z" : "",
            _ => new string(part.Symbol, count),
        };
    }

    // "+1", "+01" or "+01:00", for one, two or more letters.
    static string Offset(DateTime time, int count)
    {
        long offset = time.UtcOffset, minutes = Math.Abs(offset) / TimeSpan.TicksPerMinute;
        string hours = (offset < 0 ? "-" : "+") + Strings.ZeroPadded(minutes / 60, Math.Min(count, 2));
        return count <= 2 ? hours : hours + ":" + Strings.ZeroPadded(minutes % 60, 2);
    }
}

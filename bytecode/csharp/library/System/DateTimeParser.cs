// DateTimeParser.cs: reading a DateTime, by matching the text against a custom format.
//
// ParseExact is given the format. Parse tries the usual forms of a date, and then those of a time of day.
namespace System;

internal sealed class DateTimeParser
{
    // A form comes before any shorter one that it starts with.
    static class Forms
    {
        internal static readonly string[] Dates =
        {
            "yyyy-M-d", "yyyy/M/d", "yyyy.M.d", "yyyy M d", "M/d/yyyy", "M-d-yyyy", "M.d.yyyy", "M d yyyy", "M/d/yy",
            "M-d-yy", "M.d.yy", "d MMMM yyyy", "d-MMMM-yyyy", "d/MMMM/yyyy", "d-MMMM-yy", "MMMM d yyyy", "yyyy MMMM d",
            "yyyy-MMMM-d", "MMMM yyyy", "yyyy MMMM", "yyyy-M", "yyyy/M", "M/yyyy", "MMMM d", "d MMMM", "M/d", "M-d",
        };

        internal static readonly string[] Times = { "H:m:s.FFFFFFF", "H:m", "H tt" };
    }

    // What has been read so far. A part of the date that has not been given is -1.
    struct Progress
    {
        internal int At; // The index of the next character.
        internal int Year, Month, Day, DayOfWeek, Hour, Minute, Second;
        internal long Fraction, Offset; // In ticks.
        internal bool IsAm, IsPm, HasOffset;
    }

    readonly string text;
    Progress read = new Progress { Year = -1, Month = -1, Day = -1, DayOfWeek = -1 };

    // For Parse: spaces and commas are alike, a name may be short or long, and a fraction may have any length.
    bool isLenient;

    internal DateTimeParser(string text) { this.text = text; }

    internal bool ReadExact(string format, out DateTime result)
    {
        result = default;
        return format != "" && Try(DateTimeFormat.PatternOf(format)) && Finish(out result);
    }

    internal bool ReadAny(out DateTime result)
    {
        result = default;
        isLenient = true;
        if (Try(" yyyy-MM-ddTHH:mm:ss.FFFFFFFK ") || Try(" yyyy-MM-ddTHH:mmK ")) return Finish(out result);
        Try(" dddd");
        bool hasDate = TryEach(Forms.Dates), hasTime = TryEach(Forms.Times);
        if (hasTime) Try(" tt");
        if (!hasDate) hasDate = TryEach(Forms.Dates);
        Try(" K ");
        return (hasDate || hasTime) && Finish(out result);
    }

    internal bool ReadDate(out DateTime result)
    {
        result = default;
        isLenient = true;
        Try(" dddd");
        return TryEach(Forms.Dates) && Try(" ") && Finish(out result);
    }

    bool TryEach(string[] patterns)
    {
        foreach (string pattern in patterns)
            if (Try(" " + pattern)) return true;
        return false;
    }

    // Reads the whole pattern, or else nothing.
    bool Try(string pattern)
    {
        Progress before = read;
        for (var part = new TimePattern(pattern); part.MoveNext();)
        {
            if (part.Literal != null ? Skip(part.Literal) : Field(part)) continue;
            read = before;
            return false;
        }
        return true;
    }

    bool Field(TimePattern part)
    {
        int count = part.Count, upToTwo = Math.Min(count, 2);
        switch (part.Symbol)
        {
            case 'y':
                if (!Number(count, Math.Max(count, 2), out read.Year)) return false;
                if (count <= 2) read.Year += read.Year < 50 ? 2000 : 1900;
                return true;
            case 'M':
                if (count <= 2) return Number(count, 2, out read.Month);
                for (read.Month = 1; read.Month <= 12; read.Month++)
                    if (SkipName(DateTimeFormat.MonthName(read.Month, count))) return true;
                return false;
            case 'd':
                if (count <= 2) return Number(count, 2, out read.Day);
                for (read.DayOfWeek = 0; read.DayOfWeek < 7; read.DayOfWeek++)
                    if (SkipName(DateTimeFormat.DayName(read.DayOfWeek, count))) return true;
                return false;
            case 'H': return Number(upToTwo, 2, out read.Hour);
            case 'h': return Number(upToTwo, 2, out read.Hour) && read.Hour <= 12;
            case 'm': return Number(upToTwo, 2, out read.Minute);
            case 's': return Number(upToTwo, 2, out read.Second);
            case 'f': return Fraction(count, count);
            case 'F': return Fraction(0, isLenient ? int.MaxValue : count);
            case 't':
                read.IsAm = Skip(count == 1 ? "A" : "AM");
                read.IsPm = !read.IsAm && Skip(count == 1 ? "P" : "PM");
                return read.IsAm || read.IsPm;
            case 'z': return Offset();
            case 'K': // The name of UTC, or an offset, or nothing.
                read.HasOffset = Skip("Z") || (isLenient && Skip("GMT"));
                return read.HasOffset || !NextIsSign || Offset();
            case 'Z': return read.HasOffset = Skip("Z");
            case '.' when part.NextSymbol == 'F': return Skip(".") || !char.IsAsciiDigit(Next);
            case ' ' when isLenient:
                while (Next == ',' || char.IsWhiteSpace(Next)) read.At++;
                return true;
            default: return Skip(new string(part.Symbol, count));
        }
    }

    char Next => Strings.Peek(text, read.At);
    bool NextIsSign => Next == '+' || Next == '-';

    bool Skip(string expected)
    {
        if (string.Compare(text, read.At, expected, 0, expected.Length, true) != 0) return false;
        read.At += expected.Length;
        return true;
    }

    bool SkipName(string name) => Skip(name) || (isLenient && Skip(name.Substring(0, 3)));

    bool Number(int leastDigits, int mostDigits, out int number)
    {
        int start = read.At;
        number = 0;
        while (read.At - start < mostDigits && char.IsAsciiDigit(Next)) number = number * 10 + (text[read.At++] - '0');
        return read.At - start >= leastDigits && !(isLenient && char.IsAsciiDigit(Next));
    }

    bool Fraction(int leastDigits, int mostDigits)
    {
        int start = read.At;
        while (read.At - start < mostDigits && char.IsAsciiDigit(Next)) read.At++;
        read.Fraction += TimePattern.TicksOfFraction(text.Substring(start, read.At - start));
        return read.At - start >= leastDigits;
    }

    // Reads "+1", "+01:00" or "+0100".
    bool Offset()
    {
        if (!NextIsSign) return false;
        int sign = text[read.At++] == '-' ? -1 : 1, minutes = 0;
        if (!Number(1, 4, out int hours) || (Skip(":") && !Number(2, 2, out minutes))) return false;
        if (hours >= 100) (hours, minutes) = (hours / 100, hours % 100);
        read.Offset = sign * (hours * 60 + minutes) * TimeSpan.TicksPerMinute;
        read.HasOffset = true;
        return minutes < 60 && hours * 60 + minutes <= 14 * 60;
    }

    // With no date at all, the date is today. A time with an offset is converted to local time.
    bool Finish(out DateTime result)
    {
        result = default;
        if (read.At < text.Length || (read.IsAm && read.Hour > 12)) return false;
        int year = read.Year, month = read.Month, day = read.Day;
        if (year < 0)
        {
            DateTime today = DateTime.Today;
            year = today.Year;
            if (month < 0 && day < 0) (month, day) = (today.Month, today.Day);
        }
        if (month < 0) month = 1;
        if (day < 0) day = 1;
        int hour = read.IsAm ? read.Hour % 12 : read.IsPm && read.Hour < 12 ? read.Hour + 12 : read.Hour;
        if (!DateTime.IsDate(year, month, day) || hour > 23 || read.Minute > 59 || read.Second > 59) return false;
        var time = new DateTime(year, month, day, hour, read.Minute, read.Second);
        if (read.DayOfWeek >= 0 && read.DayOfWeek != (int)time.DayOfWeek) return false;
        long ticks = time.Ticks + read.Fraction - read.Offset;
        if (ticks < 0 || ticks > DateTime.MaxTicks) return false;
        result = read.HasOffset ? new DateTime(ticks).ToLocalTime() : new DateTime(ticks);
        return true;
    }
}

// DateOnly.cs: a date with no time of day. It leaves the calendar to a DateTime at midnight.
namespace System;

public readonly struct DateOnly : IComparable, IComparable<DateOnly>, IEquatable<DateOnly>, IFormattable
{
    readonly int dayNumber; // Days since 1 January of the year 1.

    DateOnly(int dayNumber) => this.dayNumber = dayNumber;
    public DateOnly(int year, int month, int day) => this = FromDateTime(new DateTime(year, month, day));

    public static DateOnly MinValue => default;
    public static DateOnly MaxValue => FromDateTime(DateTime.MaxValue);
    public static DateOnly FromDateTime(DateTime dateTime) => new DateOnly((int)(dateTime.Ticks / TimeSpan.TicksPerDay));
    public static DateOnly FromDayNumber(int dayNumber) => MinValue.AddDays(dayNumber);

    DateTime Midnight => new DateTime(dayNumber * TimeSpan.TicksPerDay);

    public int DayNumber => dayNumber;
    public int Year => Midnight.Year;
    public int Month => Midnight.Month;
    public int Day => Midnight.Day;
    public int DayOfYear => Midnight.DayOfYear;
    public DayOfWeek DayOfWeek => Midnight.DayOfWeek;
    public void Deconstruct(out int year, out int month, out int day) => (year, month, day) = (Year, Month, Day);

    public DateOnly AddDays(int value) => FromDateTime(Midnight.AddDays(value));
    public DateOnly AddMonths(int value) => FromDateTime(Midnight.AddMonths(value));
    public DateOnly AddYears(int value) => FromDateTime(Midnight.AddYears(value));

    public int CompareTo(DateOnly value) => dayNumber.CompareTo(value.dayNumber);

    public int CompareTo(object value) =>
        value == null ? 1 : value is DateOnly other ? CompareTo(other) : throw NumberErrors.NotOfType("DateOnly");

    public bool Equals(DateOnly value) => this == value;
    public override bool Equals(object value) => value is DateOnly other && this == other;
    public override int GetHashCode() => dayNumber;
    public static bool operator ==(DateOnly left, DateOnly right) => left.dayNumber == right.dayNumber;
    public static bool operator !=(DateOnly left, DateOnly right) => left.dayNumber != right.dayNumber;
    public static bool operator <(DateOnly left, DateOnly right) => left.dayNumber < right.dayNumber;
    public static bool operator >(DateOnly left, DateOnly right) => left.dayNumber > right.dayNumber;
    public static bool operator <=(DateOnly left, DateOnly right) => left.dayNumber <= right.dayNumber;
    public static bool operator >=(DateOnly left, DateOnly right) => left.dayNumber >= right.dayNumber;

    public override string ToString() => ToString("d");
    public string ToShortDateString() => ToString("d");
    public string ToLongDateString() => ToString("D");
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public string ToString(string format)
    {
        string pattern = format switch
        {
            null or "" => DateTimeFormat.PatternOf("d"),
            "o" or "O" => "yyyy-MM-dd",
            "r" or "R" => "ddd, dd MMM yyyy",
            _ => DateTimeFormat.PatternOf(format),
        };
        for (var part = new TimePattern(pattern); part.MoveNext();)
            if (part.Literal == null && ":tfFhHmszK".Contains(part.Symbol)) throw TimePattern.Invalid();
        return Midnight.ToString(pattern);
    }

    public static bool TryParse(string s, out DateOnly result)
    {
        bool isRead = new DateTimeParser(s ?? "").ReadDate(out DateTime date);
        result = isRead ? FromDateTime(date) : default;
        return isRead;
    }

    public static DateOnly Parse(string s) => TryParse(s ?? throw new ArgumentNullException("s"), out DateOnly result)
        ? result : throw new FormatException("String '" + s + "' was not recognized as a valid DateOnly.");
}

// DateTime.cs: a date and a time of day, counted in ticks of 100 nanoseconds from the start of the year 1 in the
// Gregorian calendar. DateTimeFormat.cs writes one, and DateTimeParser.cs reads one.
//
// Under --seed and `explore`, Now follows the virtual clock from a fixed date, and local time is UTC.
namespace System;

public enum DateTimeKind { Unspecified, Utc, Local }

public enum DayOfWeek { Sunday, Monday, Tuesday, Wednesday, Thursday, Friday, Saturday }

public readonly struct DateTime : IComparable, IComparable<DateTime>, IEquatable<DateTime>, IFormattable
{
    const long UnixEpochTicks = 719162 * TimeSpan.TicksPerDay; // The start of 1970.
    internal const long MaxTicks = 3652059 * TimeSpan.TicksPerDay - 1; // The end of 9999.

    readonly long ticks;
    readonly DateTimeKind kind;

    public DateTime(long ticks, DateTimeKind kind = DateTimeKind.Unspecified)
    {
        if (ticks < 0 || ticks > MaxTicks) throw new ArgumentOutOfRangeException("ticks");
        if (kind < DateTimeKind.Unspecified || kind > DateTimeKind.Local)
            throw new ArgumentException("Invalid DateTimeKind value.", "kind");
        this.ticks = ticks;
        this.kind = kind;
    }

    public DateTime(int year, int month, int day) : this(DateTicks(year, month, day)) { }

    public DateTime(int year, int month, int day, int hour, int minute, int second, DateTimeKind kind)
        : this(year, month, day, hour, minute, second, 0, kind) { }

    public DateTime(int year, int month, int day, int hour, int minute, int second, int millisecond = 0,
        DateTimeKind kind = DateTimeKind.Unspecified)
        : this(DateTicks(year, month, day) + TimeTicks(hour, minute, second, millisecond), kind) { }

    public static DateTime MinValue => new DateTime(0);
    public static DateTime MaxValue => new DateTime(MaxTicks);
    public static DateTime UnixEpoch => new DateTime(UnixEpochTicks, DateTimeKind.Utc);
    public static DateTime Now => UtcNow.ToLocalTime();
    public static DateTime Today => Now.Date;

    public static DateTime UtcNow =>
        new DateTime(UnixEpochTicks + Native.UnixTimeNs() / TimeSpan.NanosecondsPerTick, DateTimeKind.Utc);

    public static bool IsLeapYear(int year)
    {
        if (year < 1 || year > 9999) throw new ArgumentOutOfRangeException("year");
        return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    }

    public static int DaysInMonth(int year, int month)
    {
        if (month < 1 || month > 12) throw new ArgumentOutOfRangeException("month");
        return DaysBeforeMonth(year, month + 1) - DaysBeforeMonth(year, month);
    }

    static int DaysBeforeYear(int year) => (year - 1) * 365 + (year - 1) / 4 - (year - 1) / 100 + (year - 1) / 400;

    // The division gives the months 31 and 30 days in the right pattern, with 30 for February.
    static int DaysBeforeMonth(int year, int month)
    {
        int missingInFebruary = IsLeapYear(year) ? 1 : 2;
        return (367 * month - 362) / 12 - (month > 2 ? missingInFebruary : 0);
    }

    internal static bool IsDate(int year, int month, int day) =>
        year >= 1 && year <= 9999 && month >= 1 && month <= 12 && day >= 1 && day <= DaysInMonth(year, month);

    static long DateTicks(int year, int month, int day)
    {
        if (!IsDate(year, month, day))
            throw new ArgumentOutOfRangeException(
                null, "Year, Month, and Day parameters describe an un-representable DateTime.");
        return (DaysBeforeYear(year) + DaysBeforeMonth(year, month) + day - 1) * TimeSpan.TicksPerDay;
    }

    static long TimeTicks(int hour, int minute, int second, int millisecond)
    {
        if (millisecond < 0 || millisecond > 999) throw new ArgumentOutOfRangeException("millisecond");
        if (hour < 0 || hour > 23 || minute < 0 || minute > 59 || second < 0 || second > 59)
            throw new ArgumentOutOfRangeException(
                null, "Hour, Minute, and Second parameters describe an un-representable DateTime.");
        return (((hour * 60 + minute) * 60 + second) * 1000 + millisecond) * TimeSpan.TicksPerMillisecond;
    }

    int DayNumber => (int)(ticks / TimeSpan.TicksPerDay);

    // 400 years have 146,097 days. The estimate from that average is right, or one too low.
    public int Year
    {
        get
        {
            int year = (int)(DayNumber * 400L / 146097) + 1;
            return DaysBeforeYear(year + 1) <= DayNumber ? year + 1 : year;
        }
    }

    // No month has 32 days, so this estimate too is right, or one too low.
    public int Month
    {
        get
        {
            int year = Year, day = DayOfYear, month = day / 32 + 1;
            return DaysBeforeMonth(year, month + 1) < day ? month + 1 : month;
        }
    }

    public long Ticks => ticks;
    public DateTimeKind Kind => kind;
    public int Day => DayOfYear - DaysBeforeMonth(Year, Month);
    public int DayOfYear => DayNumber - DaysBeforeYear(Year) + 1;
    public DayOfWeek DayOfWeek => (DayOfWeek)((DayNumber + 1) % 7); // Day 0 was a Monday.
    public int Hour => (int)(ticks / TimeSpan.TicksPerHour % 24);
    public int Minute => (int)(ticks / TimeSpan.TicksPerMinute % 60);
    public int Second => (int)(ticks / TimeSpan.TicksPerSecond % 60);
    public int Millisecond => (int)(ticks / TimeSpan.TicksPerMillisecond % 1000);
    public int Microsecond => (int)(ticks / TimeSpan.TicksPerMicrosecond % 1000);
    public int Nanosecond => (int)(ticks % TimeSpan.TicksPerMicrosecond * TimeSpan.NanosecondsPerTick);
    public DateTime Date => new DateTime(ticks - ticks % TimeSpan.TicksPerDay, kind);
    public TimeSpan TimeOfDay => new TimeSpan(ticks % TimeSpan.TicksPerDay);

    // The local zone's offset from UTC, in ticks. As in .NET, it is cut to whole minutes.
    static long OffsetAt(long utcTicks) =>
        Native.UtcOffset(utcTicks / TimeSpan.TicksPerSecond - UnixEpochTicks / TimeSpan.TicksPerSecond)
        / 60 * TimeSpan.TicksPerMinute;

    // The ticks by which this time is ahead of UTC. A zone gives its offset for a UTC time, so that is guessed first.
    internal long UtcOffset => kind == DateTimeKind.Utc ? 0 : OffsetAt(ticks - OffsetAt(ticks));

    static DateTime Clamped(long ticks, DateTimeKind kind) => new(Math.Max(0, Math.Min(ticks, MaxTicks)), kind);

    public static DateTime SpecifyKind(DateTime value, DateTimeKind kind) => new DateTime(value.ticks, kind);
    public DateTime ToUniversalTime() => Clamped(ticks - UtcOffset, DateTimeKind.Utc);

    public DateTime ToLocalTime() =>
        kind == DateTimeKind.Local ? this : Clamped(ticks + OffsetAt(ticks), DateTimeKind.Local);

    static Exception OutOfRange() =>
        new ArgumentOutOfRangeException(
            "value", "The added or subtracted value results in an un-representable DateTime.");

    public DateTime AddTicks(long value) =>
        value < -ticks || value > MaxTicks - ticks ? throw OutOfRange() : new DateTime(ticks + value, kind);

    // The whole units are multiplied as integers, so that a large value loses no precision.
    DateTime AddUnits(double value, long ticksPerUnit)
    {
        if (Math.Abs(value) > MaxTicks / ticksPerUnit) throw OutOfRange();
        long whole = (long)value;
        return AddTicks(whole * ticksPerUnit + (long)((value - whole) * ticksPerUnit));
    }

    public DateTime AddDays(double value) => AddUnits(value, TimeSpan.TicksPerDay);
    public DateTime AddHours(double value) => AddUnits(value, TimeSpan.TicksPerHour);
    public DateTime AddMinutes(double value) => AddUnits(value, TimeSpan.TicksPerMinute);
    public DateTime AddSeconds(double value) => AddUnits(value, TimeSpan.TicksPerSecond);
    public DateTime AddMilliseconds(double value) => AddUnits(value, TimeSpan.TicksPerMillisecond);
    public DateTime AddMicroseconds(double value) => AddUnits(value, TimeSpan.TicksPerMicrosecond);
    public DateTime AddYears(int value) => value < -10000 || value > 10000 ? throw OutOfRange() : AddMonths(value * 12);

    // A day that the new month lacks becomes that month's last.
    public DateTime AddMonths(int months)
    {
        long total = Year * 12L + Month - 1 + months;
        if (total < 12 || total >= 10000 * 12) throw OutOfRange();
        int year = (int)(total / 12), month = (int)(total % 12) + 1;
        long date = DateTicks(year, month, Math.Min(Day, DaysInMonth(year, month)));
        return new DateTime(date + ticks % TimeSpan.TicksPerDay, kind);
    }

    public DateTime Add(TimeSpan value) => AddTicks(value.Ticks);
    public DateTime Subtract(TimeSpan value) => AddTicks(-value.Ticks);
    public TimeSpan Subtract(DateTime value) => new TimeSpan(ticks - value.ticks);
    public static DateTime operator +(DateTime d, TimeSpan t) => d.Add(t);
    public static DateTime operator -(DateTime d, TimeSpan t) => d.Subtract(t);
    public static TimeSpan operator -(DateTime d1, DateTime d2) => d1.Subtract(d2);

    // As in .NET, comparisons ignore the Kind.
    public static int Compare(DateTime t1, DateTime t2) => t1.CompareTo(t2);
    public int CompareTo(DateTime value) => ticks < value.ticks ? -1 : ticks > value.ticks ? 1 : 0;

    public int CompareTo(object value) =>
        value == null ? 1 : value is DateTime other ? CompareTo(other) : throw NumberErrors.NotOfType("DateTime");

    public static bool Equals(DateTime t1, DateTime t2) => t1.ticks == t2.ticks;
    public bool Equals(DateTime value) => ticks == value.ticks;
    public override bool Equals(object value) => value is DateTime other && ticks == other.ticks;
    public override int GetHashCode() => (int)ticks ^ (int)(ticks >> 32);

    public static bool operator ==(DateTime t1, DateTime t2) => t1.ticks == t2.ticks;
    public static bool operator !=(DateTime t1, DateTime t2) => t1.ticks != t2.ticks;
    public static bool operator <(DateTime t1, DateTime t2) => t1.ticks < t2.ticks;
    public static bool operator <=(DateTime t1, DateTime t2) => t1.ticks <= t2.ticks;
    public static bool operator >(DateTime t1, DateTime t2) => t1.ticks > t2.ticks;
    public static bool operator >=(DateTime t1, DateTime t2) => t1.ticks >= t2.ticks;

    public override string ToString() => ToString("G");
    public string ToString(string format) => DateTimeFormat.Format(this, format);
    public string ToString(string format, IFormatProvider provider) => ToString(format);
    public string ToShortDateString() => ToString("d");
    public string ToLongDateString() => ToString("D");
    public string ToShortTimeString() => ToString("t");
    public string ToLongTimeString() => ToString("T");

    public static bool TryParse(string s, out DateTime result) => new DateTimeParser(s ?? "").ReadAny(out result);

    public static DateTime Parse(string s) =>
        TryParse(s ?? throw new ArgumentNullException("s"), out DateTime result) ? result : throw NotRecognized(s);

    public static DateTime ParseExact(string s, string format, IFormatProvider provider)
    {
        if (s == null || format == null) throw new ArgumentNullException(s == null ? "s" : "format");
        return new DateTimeParser(s).ReadExact(format, out DateTime result) ? result : throw NotRecognized(s);
    }

    static Exception NotRecognized(string s) =>
        new FormatException("String '" + s + "' was not recognized as a valid DateTime.");
}

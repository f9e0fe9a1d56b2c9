// TimeSpan.cs: a length of time, counted in *ticks* of 100 nanoseconds. TimeSpanText.cs writes and reads one.
namespace System;

public readonly struct TimeSpan : IComparable, IComparable<TimeSpan>, IEquatable<TimeSpan>, IFormattable
{
    public const long NanosecondsPerTick = 100, TicksPerMicrosecond = 10, TicksPerMillisecond = 10000;
    public const long TicksPerSecond = 1000 * TicksPerMillisecond, TicksPerMinute = 60 * TicksPerSecond;
    public const long TicksPerHour = 60 * TicksPerMinute, TicksPerDay = 24 * TicksPerHour;

    const long MostMilliseconds = long.MaxValue / TicksPerMillisecond;
    const string TooLong = "TimeSpan overflowed because the duration is too long.";

    readonly long ticks;

    public TimeSpan(long ticks) { this.ticks = ticks; }
    public TimeSpan(int hours, int minutes, int seconds) { ticks = TicksOf(0, hours, minutes, seconds, 0, 0); }

    public TimeSpan(int days, int hours, int minutes, int seconds, int milliseconds = 0, int microseconds = 0)
    {
        ticks = TicksOf(days, hours, minutes, seconds, milliseconds, microseconds);
    }

    // The sum of longs is exact unless it wraps round, which the rough sum of doubles detects.
    static long TicksOf(long days, long hours, long minutes, long seconds, long milliseconds, long microseconds)
    {
        long exact = (((days * 24 + hours) * 60 + minutes) * 60 + seconds) * 1000000;
        exact += milliseconds * 1000 + microseconds;
        double rough = days * 864e8 + hours * 36e8 + minutes * 6e7 + seconds * 1e6 + milliseconds * 1e3 + microseconds;
        const long most = long.MaxValue / TicksPerMicrosecond;
        if (rough > 1e18 || rough < -1e18 || exact > most || exact < -most)
            throw new ArgumentOutOfRangeException(null, TooLong);
        return exact * TicksPerMicrosecond;
    }

    // Drops any fraction of a tick.
    static TimeSpan Truncated(double ticks)
    {
        if (ticks != ticks) throw new ArgumentException("TimeSpan does not accept floating point Not-a-Number values.");
        if (ticks > long.MaxValue || ticks < long.MinValue) throw new OverflowException(TooLong);
        return new TimeSpan(ticks == long.MaxValue ? long.MaxValue : (long)ticks);
    }

    public static TimeSpan Zero => new TimeSpan(0);
    public static TimeSpan MinValue => new TimeSpan(long.MinValue);
    public static TimeSpan MaxValue => new TimeSpan(long.MaxValue);

    public static TimeSpan FromTicks(long value) => new TimeSpan(value);
    public static TimeSpan FromDays(double value) => Truncated(value * TicksPerDay);
    public static TimeSpan FromHours(double value) => Truncated(value * TicksPerHour);
    public static TimeSpan FromMinutes(double value) => Truncated(value * TicksPerMinute);
    public static TimeSpan FromSeconds(double value) => Truncated(value * TicksPerSecond);
    public static TimeSpan FromMilliseconds(double value) => Truncated(value * TicksPerMillisecond);
    public static TimeSpan FromMicroseconds(double value) => Truncated(value * TicksPerMicrosecond);

    public static TimeSpan FromDays(int days) => FromDays(days, 0);
    public static TimeSpan FromHours(int hours) => FromDays(0, hours);
    public static TimeSpan FromMinutes(long minutes) => FromDays(0, 0, minutes);
    public static TimeSpan FromSeconds(long seconds) => new TimeSpan(TicksOf(0, 0, 0, seconds, 0, 0));
    public static TimeSpan FromMilliseconds(long milliseconds) => new TimeSpan(TicksOf(0, 0, 0, 0, milliseconds, 0));
    public static TimeSpan FromMicroseconds(long microseconds) => FromMilliseconds(0, microseconds);

    public static TimeSpan FromDays(
        int days, int hours = 0, long minutes = 0, long seconds = 0, long milliseconds = 0, long microseconds = 0) =>
        new TimeSpan(TicksOf(days, hours, minutes, seconds, milliseconds, microseconds));

    public static TimeSpan FromHours(
        int hours, long minutes = 0, long seconds = 0, long milliseconds = 0, long microseconds = 0) =>
        FromDays(0, hours, minutes, seconds, milliseconds, microseconds);

    public static TimeSpan FromMinutes(long minutes, long seconds = 0, long milliseconds = 0, long microseconds = 0) =>
        FromDays(0, 0, minutes, seconds, milliseconds, microseconds);

    public static TimeSpan FromSeconds(long seconds, long milliseconds = 0, long microseconds = 0) =>
        FromDays(0, 0, 0, seconds, milliseconds, microseconds);

    public static TimeSpan FromMilliseconds(long milliseconds, long microseconds) =>
        FromDays(0, 0, 0, 0, milliseconds, microseconds);

    public long Ticks => ticks;
    public int Days => (int)(ticks / TicksPerDay);
    public int Hours => (int)(ticks / TicksPerHour % 24);
    public int Minutes => (int)(ticks / TicksPerMinute % 60);
    public int Seconds => (int)(ticks / TicksPerSecond % 60);
    public int Milliseconds => (int)(ticks / TicksPerMillisecond % 1000);
    public int Microseconds => (int)(ticks / TicksPerMicrosecond % 1000);
    public int Nanoseconds => (int)(ticks % TicksPerMicrosecond * NanosecondsPerTick);

    public double TotalDays => (double)ticks / TicksPerDay;
    public double TotalHours => (double)ticks / TicksPerHour;
    public double TotalMinutes => (double)ticks / TicksPerMinute;
    public double TotalSeconds => (double)ticks / TicksPerSecond;
    public double TotalMicroseconds => (double)ticks / TicksPerMicrosecond;
    public double TotalNanoseconds => (double)ticks * NanosecondsPerTick;

    // The limits keep rounding from giving a number that FromMilliseconds would refuse.
    public double TotalMilliseconds =>
        Math.Max(-MostMilliseconds, Math.Min((double)ticks / TicksPerMillisecond, MostMilliseconds));

    // A sum has overflowed if its sign differs from that of both operands.
    public TimeSpan Add(TimeSpan ts)
    {
        long sum = ticks + ts.ticks;
        return ((sum ^ ticks) & (sum ^ ts.ticks)) < 0 ? throw new OverflowException(TooLong) : new TimeSpan(sum);
    }

    public TimeSpan Subtract(TimeSpan ts)
    {
        long rest = ticks - ts.ticks;
        return ((ticks ^ ts.ticks) & (ticks ^ rest)) < 0 ? throw new OverflowException(TooLong) : new TimeSpan(rest);
    }

    public TimeSpan Negate() => Zero.Subtract(this);
    public TimeSpan Duration() => ticks < 0 ? Negate() : this;
    public TimeSpan Multiply(double factor) => Rounded(ticks * factor, factor);
    public TimeSpan Divide(double divisor) => Rounded(ticks / divisor, divisor);
    public double Divide(TimeSpan ts) => (double)ticks / ts.ticks;

    // A result such as 0 / 0 is an overflow, unless the operand was already NaN.
    static TimeSpan Rounded(double ticks, double operand) =>
        ticks != ticks && operand == operand ? throw new OverflowException(TooLong) : Truncated(Math.Round(ticks));

    public static TimeSpan operator +(TimeSpan t) => t;
    public static TimeSpan operator -(TimeSpan t) => t.Negate();
    public static TimeSpan operator +(TimeSpan t1, TimeSpan t2) => t1.Add(t2);
    public static TimeSpan operator -(TimeSpan t1, TimeSpan t2) => t1.Subtract(t2);
    public static TimeSpan operator *(TimeSpan timeSpan, double factor) => timeSpan.Multiply(factor);
    public static TimeSpan operator *(double factor, TimeSpan timeSpan) => timeSpan.Multiply(factor);
    public static TimeSpan operator /(TimeSpan timeSpan, double divisor) => timeSpan.Divide(divisor);
    public static double operator /(TimeSpan t1, TimeSpan t2) => t1.Divide(t2);

    public static int Compare(TimeSpan t1, TimeSpan t2) => t1.CompareTo(t2);
    public int CompareTo(TimeSpan value) => ticks < value.ticks ? -1 : ticks > value.ticks ? 1 : 0;

    public int CompareTo(object value) =>
        value == null ? 1 : value is TimeSpan other ? CompareTo(other) : throw NumberErrors.NotOfType("TimeSpan");

    public static bool Equals(TimeSpan t1, TimeSpan t2) => t1.ticks == t2.ticks;
    public bool Equals(TimeSpan obj) => ticks == obj.ticks;
    public override bool Equals(object value) => value is TimeSpan other && ticks == other.ticks;
    public override int GetHashCode() => (int)ticks ^ (int)(ticks >> 32);

    public static bool operator ==(TimeSpan t1, TimeSpan t2) => t1.ticks == t2.ticks;
    public static bool operator !=(TimeSpan t1, TimeSpan t2) => t1.ticks != t2.ticks;
    public static bool operator <(TimeSpan t1, TimeSpan t2) => t1.ticks < t2.ticks;
    public static bool operator <=(TimeSpan t1, TimeSpan t2) => t1.ticks <= t2.ticks;
    public static bool operator >(TimeSpan t1, TimeSpan t2) => t1.ticks > t2.ticks;
    public static bool operator >=(TimeSpan t1, TimeSpan t2) => t1.ticks >= t2.ticks;

    public override string ToString() => TimeSpanText.Standard(this, 'c');
    public string ToString(string format) => TimeSpanText.Format(this, format);
    public string ToString(string format, IFormatProvider formatProvider) => ToString(format);

    public static TimeSpan Parse(string s) =>
        TimeSpanText.Parse(s ?? throw new ArgumentNullException("input"), out TimeSpan result) switch
        {
            TimeSpanText.Outcome.Parsed => result,
            TimeSpanText.Outcome.TooLarge => throw new OverflowException("A part of '" + s + "' is out of range."),
            _ => throw new FormatException("String '" + s + "' was not recognized as a valid TimeSpan."),
        };

    public static bool TryParse(string s, out TimeSpan result) =>
        TimeSpanText.Parse(s ?? "", out result) == TimeSpanText.Outcome.Parsed;
}

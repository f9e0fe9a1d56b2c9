// TimeSpan.cs: a length of time, with only the members that are needed to give a timeout.
namespace System;

// In bytecode a TimeSpan is a double that counts milliseconds, so converting either way is a `nop`.
public sealed class TimeSpan
{
    [Instruction("nop")] static extern TimeSpan Of(double milliseconds);
    [Instruction("nop")] internal extern double Milliseconds();

    [Constructor] public static TimeSpan New(int hours, int minutes, int seconds) => New(0, hours, minutes, seconds);

    [Constructor] public static TimeSpan New(int days, int hours, int minutes, int seconds, int milliseconds = 0) =>
        FromMilliseconds((((days * 24.0 + hours) * 60 + minutes) * 60 + seconds) * 1000 + milliseconds);

    public static TimeSpan FromSeconds(double value) => FromMilliseconds(value * 1000);

    public static TimeSpan FromMilliseconds(double value)
    {
        if (value != value) throw new ArgumentException("A TimeSpan cannot be NaN.");
        if (Math.Abs(value) > 922337203685477) throw new OverflowException("The TimeSpan is too long.");
        return Of(value);
    }
}

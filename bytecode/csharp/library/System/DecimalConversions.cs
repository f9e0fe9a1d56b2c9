// DecimalConversions.cs: the casts to and from `decimal`, whose fields Decimal.cs explains. Unlike other casts,
// they throw if the value does not fit.
namespace System;

public readonly partial struct Decimal
{
    public Decimal(int value) : this((long)value) { }
    public Decimal(uint value) : this((ulong)value) { }
    public Decimal(long value) : this((ulong)(value < 0 ? -value : value), 0, 0, value < 0) { }
    public Decimal(ulong value) : this(value, 0, 0, false) { }
    public Decimal(float value) : this(FromReal(value, 7)) { }
    public Decimal(double value) : this(FromReal(value, 15)) { }
    Decimal(decimal value) : this(value.low, value.high, value.scale, value.isNegative) { }

    public static implicit operator decimal(sbyte value) => new decimal((long)value);
    public static implicit operator decimal(byte value) => new decimal((long)value);
    public static implicit operator decimal(short value) => new decimal((long)value);
    public static implicit operator decimal(ushort value) => new decimal((long)value);
    public static implicit operator decimal(int value) => new decimal((long)value);
    public static implicit operator decimal(uint value) => new decimal((long)value);
    public static implicit operator decimal(long value) => new decimal(value);
    public static implicit operator decimal(ulong value) => new decimal(value);
    public static implicit operator decimal(char value) => new decimal((long)value);
    public static explicit operator decimal(float value) => FromReal(value, 7);
    public static explicit operator decimal(double value) => FromReal(value, 15);

    public static explicit operator sbyte(decimal value) => ToSByte(value);
    public static explicit operator byte(decimal value) => ToByte(value);
    public static explicit operator short(decimal value) => ToInt16(value);
    public static explicit operator ushort(decimal value) => ToUInt16(value);
    public static explicit operator int(decimal value) => ToInt32(value);
    public static explicit operator uint(decimal value) => ToUInt32(value);
    public static explicit operator long(decimal value) => ToInt64(value);
    public static explicit operator ulong(decimal value) => ToUInt64(value);
    public static explicit operator float(decimal value) => ToSingle(value);
    public static explicit operator double(decimal value) => ToDouble(value);
    public static explicit operator char(decimal value) => (char)value.ToLong(0, 0xFFFF, NumberErrors.CharDescription);

    public static sbyte ToSByte(decimal value) => (sbyte)value.ToLong(-128, 127, SByte.Description);
    public static byte ToByte(decimal value) => (byte)value.ToLong(0, byte.MaxValue, Byte.Description);
    public static short ToInt16(decimal value) => (short)value.ToLong(-32768, 32767, Int16.Description);
    public static ushort ToUInt16(decimal value) => (ushort)value.ToLong(0, ushort.MaxValue, UInt16.Description);
    public static int ToInt32(decimal d) => (int)d.ToLong(int.MinValue, int.MaxValue, Int32.Description);
    public static uint ToUInt32(decimal d) => (uint)d.ToLong(0, uint.MaxValue, UInt32.Description);
    public static long ToInt64(decimal d) => d.ToLong(long.MinValue, long.MaxValue, Int64.Description);
    public static ulong ToUInt64(decimal d) => (ulong)d.ToLong(0, ulong.MaxValue, UInt64.Description);
    public static float ToSingle(decimal d) => (float)ToDouble(d);

    public static double ToDouble(decimal d)
    {
        double magnitude = (d.low + d.high * 18446744073709551616.0) / PowerOfTen(d.scale);
        return d.isNegative ? -magnitude : magnitude;
    }

    // The whole part, which must be from `least` to `most`. A ulong comes back as the long with the same bits.
    internal long ToLong(long least, ulong most, string target)
    {
        decimal whole = Truncate(this);
        if (whole.high != 0 || whole.low > (isNegative ? (ulong)-least : most)) throw NumberErrors.Overflow(target);
        return isNegative ? -(long)whole.low : (long)whole.low;
    }

    // Keeps only the `precision` digits that a float or a double can be trusted for, so that 0.1 becomes 0.1.
    // As in .NET, the value is scaled to that many whole digits in floating point, and then rounded.
    static decimal FromReal(double value, int precision)
    {
        double magnitude = Math.Abs(value);
        if (!(magnitude < Math.Pow(2, 96))) throw NumberErrors.Overflow(Description);
        if (magnitude < Math.Pow(2, -95)) return Zero;

        // The binary exponent gives the number of whole digits, or one too many.
        int exponent = (int)(Native.ToBits(magnitude, false) >> 52) - 1022;
        int scale = Math.Min(precision - 1 - (int)Math.Floor(exponent * Math.Log10(2)), MaxScale);
        if (scale == -1 && magnitude < PowerOfTen(precision)) scale = 0;
        double scaled = scale >= 0 ? magnitude * PowerOfTen(scale) : magnitude / PowerOfTen(-scale);
        if (scale < MaxScale && scaled < PowerOfTen(precision - 1))
        {
            scaled *= 10;
            scale++;
        }

        long digits = (long)Math.Round(scaled);
        if (digits == 0) return Zero;
        for (int left = precision; left > 1 && scale > 0 && digits % 10 == 0; left--, scale--) digits /= 10;
        if (scale >= 0) return new decimal((ulong)digits, 0, scale, value < 0);
        return Fit(new Natural((ulong)digits, 0).TimesPowerOfTen(-scale), 0, value < 0);
    }

    // The nearest double, which Math.Pow does not promise above 10^22.
    static double PowerOfTen(int power) => power <= 22 ? Math.Pow(10, power) : Native.ParseDouble("1e" + power);
}

// Convert.cs: converts between numbers, bools, chars and strings. Unlike a cast, a conversion to an integer
// rounds to the nearest (a tie goes to the even one), and throws if the result does not fit.
//
// A source type with no overload of its own widens to one that has: a short to long, a float to double.
// Likewise the narrower integers are converted to long first, and then checked.
namespace System;

public static partial class Convert
{
    public static long ToInt64(bool value) => value ? 1 : 0;
    public static long ToInt64(char value) => value;
    public static long ToInt64(int value) => value;
    public static long ToInt64(long value) => value;
    public static long ToInt64(ulong value) => ToLong(value, Int64.Description);
    public static long ToInt64(double value) => ToLong(value, Int64.Description);
    public static long ToInt64(decimal value) => (long)decimal.Round(value);
    public static long ToInt64(string value) => value == null ? 0 : long.Parse(value);
    public static long ToInt64(string value, int fromBase) => Radix.Parse(value, fromBase, 64, true, Int64.Description);
    public static long ToInt64(object value) => UnboxToLong(value, "Int64", Int64.Description);

    public static ulong ToUInt64(bool value) => value ? 1UL : 0UL;
    public static ulong ToUInt64(char value) => value;
    public static ulong ToUInt64(long value) => (ulong)InRange(value, 0, long.MaxValue, UInt64.Description);
    public static ulong ToUInt64(ulong value) => value;
    public static ulong ToUInt64(decimal value) => (ulong)decimal.Round(value);
    public static ulong ToUInt64(string value) => value == null ? 0 : ulong.Parse(value);

    public static ulong ToUInt64(double value) =>
        value >= -0.5 && value < 2 * Arithmetic.TwoTo63 ? (ulong)Math.Round(value)
            : throw NumberErrors.Overflow(UInt64.Description);

    public static ulong ToUInt64(string value, int fromBase) =>
        (ulong)Radix.Parse(value, fromBase, 64, false, UInt64.Description);

    public static ulong ToUInt64(object value) => Widened(value, "UInt64") switch
    {
        ulong large => large,
        double real => ToUInt64(real),
        decimal exact => ToUInt64(exact),
        string text => ToUInt64(text),
        _ => ToUInt64(ToInt64(value)),
    };

    public static sbyte ToSByte(bool value) => (sbyte)(value ? 1 : 0);
    public static sbyte ToSByte(char value) => ToSByte((long)value);
    public static sbyte ToSByte(long value) => (sbyte)InRange(value, sbyte.MinValue, sbyte.MaxValue, SByte.Description);
    public static sbyte ToSByte(ulong value) => ToSByte(ToLong(value, SByte.Description));
    public static sbyte ToSByte(double value) => ToSByte(ToLong(value, SByte.Description));
    public static sbyte ToSByte(decimal value) => (sbyte)decimal.Round(value);
    public static sbyte ToSByte(string value) => sbyte.Parse(value ?? "0");
    public static sbyte ToSByte(object value) => ToSByte(UnboxToLong(value, "SByte", SByte.Description));

    public static sbyte ToSByte(string value, int fromBase) =>
        (sbyte)Radix.Parse(value, fromBase, 8, true, SByte.Description);

    public static byte ToByte(bool value) => (byte)(value ? 1 : 0);
    public static byte ToByte(char value) => ToByte((long)value);
    public static byte ToByte(long value) => (byte)InRange(value, 0, byte.MaxValue, Byte.Description);
    public static byte ToByte(ulong value) => ToByte(ToLong(value, Byte.Description));
    public static byte ToByte(double value) => ToByte(ToLong(value, Byte.Description));
    public static byte ToByte(decimal value) => (byte)decimal.Round(value);
    public static byte ToByte(string value) => byte.Parse(value ?? "0");
    public static byte ToByte(object value) => ToByte(UnboxToLong(value, "Byte", Byte.Description));

    public static byte ToByte(string value, int fromBase) =>
        (byte)Radix.Parse(value, fromBase, 8, false, Byte.Description);

    public static short ToInt16(bool value) => (short)(value ? 1 : 0);
    public static short ToInt16(char value) => ToInt16((long)value);
    public static short ToInt16(long value) => (short)InRange(value, short.MinValue, short.MaxValue, Int16.Description);
    public static short ToInt16(ulong value) => ToInt16(ToLong(value, Int16.Description));
    public static short ToInt16(double value) => ToInt16(ToLong(value, Int16.Description));
    public static short ToInt16(decimal value) => (short)decimal.Round(value);
    public static short ToInt16(string value) => short.Parse(value ?? "0");
    public static short ToInt16(object value) => ToInt16(UnboxToLong(value, "Int16", Int16.Description));

    public static short ToInt16(string value, int fromBase) =>
        (short)Radix.Parse(value, fromBase, 16, true, Int16.Description);

    public static ushort ToUInt16(bool value) => (ushort)(value ? 1 : 0);
    public static ushort ToUInt16(char value) => ToUInt16((long)value);
    public static ushort ToUInt16(long value) => (ushort)InRange(value, 0, ushort.MaxValue, UInt16.Description);
    public static ushort ToUInt16(ulong value) => ToUInt16(ToLong(value, UInt16.Description));
    public static ushort ToUInt16(double value) => ToUInt16(ToLong(value, UInt16.Description));
    public static ushort ToUInt16(decimal value) => (ushort)decimal.Round(value);
    public static ushort ToUInt16(string value) => ushort.Parse(value ?? "0");
    public static ushort ToUInt16(object value) => ToUInt16(UnboxToLong(value, "UInt16", UInt16.Description));

    public static ushort ToUInt16(string value, int fromBase) =>
        (ushort)Radix.Parse(value, fromBase, 16, false, UInt16.Description);

    public static int ToInt32(bool value) => (int)(value ? 1 : 0);
    public static int ToInt32(char value) => ToInt32((long)value);
    public static int ToInt32(int value) => value;
    public static int ToInt32(long value) => (int)InRange(value, int.MinValue, int.MaxValue, Int32.Description);
    public static int ToInt32(ulong value) => ToInt32(ToLong(value, Int32.Description));
    public static int ToInt32(double value) => ToInt32(ToLong(value, Int32.Description));
    public static int ToInt32(decimal value) => (int)decimal.Round(value);
    public static int ToInt32(string value) => int.Parse(value ?? "0");
    public static int ToInt32(object value) => ToInt32(UnboxToLong(value, "Int32", Int32.Description));

    public static int ToInt32(string value, int fromBase) =>
        (int)Radix.Parse(value, fromBase, 32, true, Int32.Description);

    public static uint ToUInt32(bool value) => (uint)(value ? 1 : 0);
    public static uint ToUInt32(char value) => ToUInt32((long)value);
    public static uint ToUInt32(long value) => (uint)InRange(value, 0, uint.MaxValue, UInt32.Description);
    public static uint ToUInt32(ulong value) => ToUInt32(ToLong(value, UInt32.Description));
    public static uint ToUInt32(double value) => ToUInt32(ToLong(value, UInt32.Description));
    public static uint ToUInt32(decimal value) => (uint)decimal.Round(value);
    public static uint ToUInt32(string value) => uint.Parse(value ?? "0");
    public static uint ToUInt32(object value) => ToUInt32(UnboxToLong(value, "UInt32", UInt32.Description));

    public static uint ToUInt32(string value, int fromBase) =>
        (uint)Radix.Parse(value, fromBase, 32, false, UInt32.Description);

    public static float ToSingle(bool value) => value ? 1 : 0;
    public static float ToSingle(char value) => throw InvalidCast(value, "Single");
    public static float ToSingle(int value) => value;
    public static float ToSingle(long value) => value;
    public static float ToSingle(ulong value) => value;
    public static float ToSingle(float value) => value;
    public static float ToSingle(double value) => (float)value;
    public static float ToSingle(decimal value) => (float)value;
    public static float ToSingle(string value) => float.Parse(value ?? "0");

    public static float ToSingle(object value) => Widened(value, "Single") switch
    {
        ulong large => ToSingle(large),
        double real => ToSingle(real),
        decimal exact => ToSingle(exact),
        char letter => ToSingle(letter),
        string text => ToSingle(text),
        _ => ToSingle(ToInt64(value)),
    };

    public static double ToDouble(bool value) => value ? 1 : 0;
    public static double ToDouble(char value) => throw InvalidCast(value, "Double");
    public static double ToDouble(int value) => value;
    public static double ToDouble(long value) => value;
    public static double ToDouble(ulong value) => value;
    public static double ToDouble(float value) => value;
    public static double ToDouble(double value) => value;
    public static double ToDouble(decimal value) => (double)value;
    public static double ToDouble(string value) => double.Parse(value ?? "0");

    public static double ToDouble(object value) => Widened(value, "Double") switch
    {
        ulong large => ToDouble(large),
        double real => ToDouble(real),
        decimal exact => ToDouble(exact),
        char letter => ToDouble(letter),
        string text => ToDouble(text),
        _ => ToDouble(ToInt64(value)),
    };

    public static decimal ToDecimal(bool value) => value ? 1 : 0;
    public static decimal ToDecimal(char value) => throw InvalidCast(value, "Decimal");
    public static decimal ToDecimal(int value) => value;
    public static decimal ToDecimal(long value) => value;
    public static decimal ToDecimal(ulong value) => value;
    public static decimal ToDecimal(float value) => (decimal)value;
    public static decimal ToDecimal(double value) => (decimal)value;
    public static decimal ToDecimal(decimal value) => value;
    public static decimal ToDecimal(string value) => decimal.Parse(value ?? "0");

    public static decimal ToDecimal(object value) => Widened(value, "Decimal") switch
    {
        ulong large => ToDecimal(large),
        double real => value is float single ? ToDecimal(single) : ToDecimal(real),
        decimal exact => ToDecimal(exact),
        char letter => ToDecimal(letter),
        string text => ToDecimal(text),
        _ => ToDecimal(ToInt64(value)),
    };

    public static bool ToBoolean(bool value) => value;
    public static bool ToBoolean(char value) => throw InvalidCast(value, "Boolean");
    public static bool ToBoolean(long value) => value != 0;
    public static bool ToBoolean(ulong value) => value != 0;
    public static bool ToBoolean(double value) => value != 0;
    public static bool ToBoolean(decimal value) => value != 0;
    public static bool ToBoolean(string value) => value != null && bool.Parse(value);

    public static bool ToBoolean(object value) => Widened(value, "Boolean") switch
    {
        char letter => ToBoolean(letter),
        string text => ToBoolean(text),
        _ => ToDouble(value) != 0,
    };

    public static char ToChar(char value) => value;
    public static char ToChar(int value) => ToChar((long)value);
    public static char ToChar(long value) => (char)InRange(value, 0, 0xFFFF, NumberErrors.CharDescription);
    public static char ToChar(ulong value) => ToChar(ToLong(value, NumberErrors.CharDescription));
    public static char ToChar(string value) => char.Parse(value ?? throw new ArgumentNullException("value"));

    public static char ToChar(object value) => Widened(value, "Char") switch
    {
        string text => ToChar(text),
        bool or double or decimal => throw InvalidCast(value, "Char"),
        _ => ToChar(UnboxToLong(value, "Char", NumberErrors.CharDescription)),
    };

    public static string ToString(string value) => value;
    public static string ToString(object value) => value == null ? "" : value.ToString();
    public static string ToString(bool value) => value.ToString();
    public static string ToString(char value) => value.ToString();
    public static string ToString(int value) => value.ToString();
    public static string ToString(long value) => value.ToString();
    public static string ToString(ulong value) => value.ToString();
    public static string ToString(float value) => value.ToString();
    public static string ToString(double value) => value.ToString();
    public static string ToString(decimal value) => value.ToString();
    public static string ToString(byte value, int toBase) => Radix.Format(value, 8, toBase);
    public static string ToString(short value, int toBase) => Radix.Format(value, 16, toBase);
    public static string ToString(int value, int toBase) => Radix.Format(value, 32, toBase);
    public static string ToString(long value, int toBase) => Radix.Format(value, 64, toBase);

    public static DateTime ToDateTime(string value) => value == null ? DateTime.MinValue : DateTime.Parse(value);

    public static DateTime ToDateTime(object value) =>
        value is DateTime date ? date
        : value is null or string ? ToDateTime((string)value) : throw InvalidCast(value, "DateTime");

    // The rest are helpers. For their exceptions' messages, they are given the type that was asked for: its
    // `typeName`, such as "Int32", or as `target` its Description, such as "an Int32".
    static long ToLong(ulong value, string target) =>
        (long)value >= 0 ? (long)value : throw NumberErrors.Overflow(target);

    static long ToLong(double value, string target) =>
        value >= -Arithmetic.TwoTo63 && value < Arithmetic.TwoTo63 ? (long)Math.Round(value)
            : throw NumberErrors.Overflow(target);

    static long InRange(long value, long least, long most, string target) =>
        value >= least && value <= most ? value : throw NumberErrors.Overflow(target);

    static long UnboxToLong(object value, string typeName, string target) => Widened(value, typeName) switch
    {
        long whole => whole,
        ulong large => ToLong(large, target),
        double real => ToLong(real, target),
        decimal exact => decimal.Round(exact).ToLong(long.MinValue, long.MaxValue, target),
        bool truth => ToInt64(truth),
        char letter => ToInt64(letter),
        _ => NumberParser.ParseInteger((string)value, long.MinValue, long.MaxValue, target),
    };

    // Gives the same value as a long, ulong, double, decimal, bool, char or string. Null counts as 0.
    static object Widened(object value, string typeName)
    {
        switch (value)
        {
            case null: return 0L;
            case long or ulong or double or decimal or bool or char or string: return value;
            case sbyte number: return (long)number;
            case byte number: return (long)number;
            case short number: return (long)number;
            case ushort number: return (long)number;
            case int number: return (long)number;
            case uint number: return (long)number;
            case float number: return (double)number;
            case Enum member:
                string digits = member.ToString("D");
                return digits[0] == '-' ? (object)long.Parse(digits) : ulong.Parse(digits);
            default: throw InvalidCast(value, typeName);
        }
    }

    static Exception InvalidCast(object value, string typeName) =>
        new InvalidCastException("Invalid cast from '" + value.GetType().Name + "' to '" + typeName + "'.");
}

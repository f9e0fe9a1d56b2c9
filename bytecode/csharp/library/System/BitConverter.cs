// BitConverter.cs: numbers as the bytes that hold them, least significant first, as on x86-64 and ARM64.
namespace System;

public static class BitConverter
{
    public static readonly bool IsLittleEndian = true;

    public static long DoubleToInt64Bits(double value) => Native.ToBits(value, false);
    public static double Int64BitsToDouble(long value) => Native.FromBits(value, false);
    public static int SingleToInt32Bits(float value) => (int)Native.ToBits(value, true);
    public static float Int32BitsToSingle(int value) => (float)Native.FromBits(value, true);

    public static byte[] GetBytes(bool value) => Split(value ? 1 : 0, 1);
    public static byte[] GetBytes(char value) => Split(value, 2);
    public static byte[] GetBytes(short value) => Split(value, 2);
    public static byte[] GetBytes(ushort value) => Split(value, 2);
    public static byte[] GetBytes(int value) => Split(value, 4);
    public static byte[] GetBytes(uint value) => Split(value, 4);
    public static byte[] GetBytes(long value) => Split(value, 8);
    public static byte[] GetBytes(ulong value) => Split((long)value, 8);
    public static byte[] GetBytes(float value) => Split(SingleToInt32Bits(value), 4);
    public static byte[] GetBytes(double value) => Split(DoubleToInt64Bits(value), 8);

    public static bool ToBoolean(byte[] value, int startIndex) => Join(value, startIndex, 1) != 0;
    public static char ToChar(byte[] value, int startIndex) => (char)Join(value, startIndex, 2);
    public static short ToInt16(byte[] value, int startIndex) => (short)Join(value, startIndex, 2);
    public static ushort ToUInt16(byte[] value, int startIndex) => (ushort)Join(value, startIndex, 2);
    public static int ToInt32(byte[] value, int startIndex) => (int)Join(value, startIndex, 4);
    public static uint ToUInt32(byte[] value, int startIndex) => (uint)Join(value, startIndex, 4);
    public static long ToInt64(byte[] value, int startIndex) => Join(value, startIndex, 8);
    public static ulong ToUInt64(byte[] value, int startIndex) => (ulong)Join(value, startIndex, 8);
    public static float ToSingle(byte[] value, int startIndex) => Int32BitsToSingle(ToInt32(value, startIndex));
    public static double ToDouble(byte[] value, int startIndex) => Int64BitsToDouble(ToInt64(value, startIndex));

    public static int ToInt32(byte[] value) => ToInt32(AtLeast(4, value), 0);
    public static uint ToUInt32(byte[] value) => ToUInt32(AtLeast(4, value), 0);
    public static long ToInt64(byte[] value) => ToInt64(AtLeast(8, value), 0);
    public static ulong ToUInt64(byte[] value) => ToUInt64(AtLeast(8, value), 0);
    public static float ToSingle(byte[] value) => ToSingle(AtLeast(4, value), 0);
    public static double ToDouble(byte[] value) => ToDouble(AtLeast(8, value), 0);

    // Gives text such as "01-AB-FF".
    public static string ToString(byte[] value)
    {
        if (value == null) throw new ArgumentNullException("value");
        var parts = new string[value.Length];
        for (int i = 0; i < parts.Length; i++) parts[i] = Native.Format((int)value[i], "X2");
        return string.Join("-", parts);
    }

    static byte[] Split(long bits, int count)
    {
        var bytes = new byte[count];
        for (int i = 0; i < count; i++) bytes[i] = (byte)(bits >> (8 * i));
        return bytes;
    }

    // Without a start index .NET takes the bytes as a span, and reports too few of them as out of range.
    static byte[] AtLeast(int count, byte[] value) =>
        value != null && value.Length >= count ? value : throw new ArgumentOutOfRangeException("value");

    static long Join(byte[] value, int startIndex, int count)
    {
        if (value == null) throw new ArgumentNullException("value");
        if (startIndex < 0 || startIndex >= value.Length) throw new ArgumentOutOfRangeException("startIndex");
        if (count > value.Length - startIndex) throw new ArgumentException("The array has too few bytes.", "value");
        long bits = 0;
        for (int i = 0; i < count; i++) bits |= (long)value[startIndex + i] << (8 * i);
        return bits;
    }
}

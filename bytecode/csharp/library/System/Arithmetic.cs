// Arithmetic.cs: the operations on numbers that the VM has no instruction for. The compiler calls these; see
// bytecode/csharp/check/number.c. A `long` here holds the bits of a ulong.
namespace System;

internal static class Arithmetic
{
    internal const double TwoTo63 = 9223372036854775808.0;

    // An array index that does not fit in an int becomes -1, so that it is still out of range.
    internal static int NarrowIndex(long index) => index == (int)index ? (int)index : -1;

    internal static long ShiftRightUnsigned(long bits, int count)
    {
        count &= 63;
        return count == 0 ? bits : (bits >> count) & ~(-1L << (64 - count));
    }

    // Halving the dividend makes it positive, so a signed division works. Twice that quotient is at most one short.
    internal static long DivideUnsigned(long dividend, long divisor)
    {
        if (divisor < 0) return (ulong)dividend < (ulong)divisor ? 0 : 1;
        if (dividend >= 0) return dividend / divisor;
        long quotient = ShiftRightUnsigned(dividend, 1) / divisor * 2;
        return (ulong)(dividend - quotient * divisor) < (ulong)divisor ? quotient : quotient + 1;
    }

    internal static long RemainderUnsigned(long dividend, long divisor) =>
        dividend - DivideUnsigned(dividend, divisor) * divisor;

    // As in .NET, a value that is out of range becomes the nearest one in range, and NaN becomes 0.
    internal static long DoubleToUInt32(double value) => value >= 4294967295.0 ? 4294967295L : value > 0 ? (long)value : 0;

    internal static long DoubleToUInt64(double value) =>
        value >= TwoTo63 ? (long)(value - TwoTo63) | long.MinValue : value > 0 ? (long)value : 0;

    // The lowest bit is kept when the value is halved, since it can decide the rounding.
    internal static double UInt64ToDouble(long bits) => bits >= 0 ? bits : 2.0 * (ShiftRightUnsigned(bits, 1) | (bits & 1));

    // To round to a double and then to a float could round twice in the same direction. So the low bits that a double
    // would lose are merged into one that it keeps (a sticky bit), and only the second step rounds.
    internal static double BeforeRoundingToSingle(long bits, bool isUnsigned)
    {
        bool isExact = bits < 1L << 53 && bits >= (isUnsigned ? 0 : -1L << 53);
        if (!isExact && (bits & 0x7FF) != 0) bits = (bits & ~0x7FFL) | 0x800;
        return isUnsigned ? UInt64ToDouble(bits) : bits;
    }
}

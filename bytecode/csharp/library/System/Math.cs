// Math.cs: the everyday functions of numbers. Those of doubles come from the C library, as they do in .NET.
namespace System;

public enum MidpointRounding { ToEven, AwayFromZero, ToZero, ToNegativeInfinity, ToPositiveInfinity }

public static class Math
{
    public const double E = 2.718281828459045, PI = 3.141592653589793, Tau = 6.283185307179586;

    public static sbyte Min(sbyte val1, sbyte val2) => val1 < val2 ? val1 : val2;
    public static byte Min(byte val1, byte val2) => val1 < val2 ? val1 : val2;
    public static short Min(short val1, short val2) => val1 < val2 ? val1 : val2;
    public static ushort Min(ushort val1, ushort val2) => val1 < val2 ? val1 : val2;
    public static int Min(int val1, int val2) => val1 < val2 ? val1 : val2;
    public static uint Min(uint val1, uint val2) => val1 < val2 ? val1 : val2;
    public static long Min(long val1, long val2) => val1 < val2 ? val1 : val2;
    public static ulong Min(ulong val1, ulong val2) => val1 < val2 ? val1 : val2;
    public static decimal Min(decimal val1, decimal val2) => val1 < val2 ? val1 : val2;
    public static float Min(float val1, float val2) => (float)Min((double)val1, (double)val2);

    public static sbyte Max(sbyte val1, sbyte val2) => val1 > val2 ? val1 : val2;
    public static byte Max(byte val1, byte val2) => val1 > val2 ? val1 : val2;
    public static short Max(short val1, short val2) => val1 > val2 ? val1 : val2;
    public static ushort Max(ushort val1, ushort val2) => val1 > val2 ? val1 : val2;
    public static int Max(int val1, int val2) => val1 > val2 ? val1 : val2;
    public static uint Max(uint val1, uint val2) => val1 > val2 ? val1 : val2;
    public static long Max(long val1, long val2) => val1 > val2 ? val1 : val2;
    public static ulong Max(ulong val1, ulong val2) => val1 > val2 ? val1 : val2;
    public static decimal Max(decimal val1, decimal val2) => val1 >= val2 ? val1 : val2;
    public static float Max(float val1, float val2) => (float)Max((double)val1, (double)val2);

    // As in .NET, the result is NaN if either argument is, and -0 counts as less than 0. Only NaN differs
    // from itself, and 1 / -0 is minus infinity.
    public static double Min(double val1, double val2) =>
        val1 < val2 || val1 != val1 || (val1 == val2 && 1 / val1 < 0) ? val1 : val2;

    public static double Max(double val1, double val2) =>
        val1 > val2 || val1 != val1 || (val1 == val2 && 1 / val1 > 0) ? val1 : val2;

    public static sbyte Clamp(sbyte value, sbyte min, sbyte max) =>
        min > max ? throw EmptyRange(min, max) : value < min ? min : value > max ? max : value;

    public static byte Clamp(byte value, byte min, byte max) =>
        min > max ? throw EmptyRange(min, max) : value < min ? min : value > max ? max : value;

    public static short Clamp(short value, short min, short max) =>
        min > max ? throw EmptyRange(min, max) : value < min ? min : value > max ? max : value;

    public static ushort Clamp(ushort value, ushort min, ushort max) =>
        min > max ? throw EmptyRange(min, max) : value < min ? min : value > max ? max : value;

    public static int Clamp(int value, int min, int max) =>
        min > max ? throw EmptyRange(min, max) : value < min ? min : value > max ? max : value;

    public static uint Clamp(uint value, uint min, uint max) =>
        min > max ? throw EmptyRange(min, max) : value < min ? min : value > max ? max : value;

    public static long Clamp(long value, long min, long max) =>
        min > max ? throw EmptyRange(min, max) : value < min ? min : value > max ? max : value;

    public static ulong Clamp(ulong value, ulong min, ulong max) =>
        min > max ? throw EmptyRange(min, max) : value < min ? min : value > max ? max : value;

    public static float Clamp(float value, float min, float max) =>
        min > max ? throw EmptyRange(min, max) : value < min ? min : value > max ? max : value;

    public static double Clamp(double value, double min, double max) =>
        min > max ? throw EmptyRange(min, max) : value < min ? min : value > max ? max : value;

    public static decimal Clamp(decimal value, decimal min, decimal max) =>
        min > max ? throw EmptyRange(min, max) : value < min ? min : value > max ? max : value;

    static Exception EmptyRange<T>(T min, T max) =>
        new ArgumentException("'" + min + "' cannot be greater than " + max + ".");

    public static sbyte Abs(sbyte value) => value >= 0 ? value : value > sbyte.MinValue ? (sbyte)-value : throw AbsOverflow();
    public static short Abs(short value) => value >= 0 ? value : value > short.MinValue ? (short)-value : throw AbsOverflow();
    public static int Abs(int value) => value >= 0 ? value : value > int.MinValue ? -value : throw AbsOverflow();
    public static long Abs(long value) => value >= 0 ? value : value > long.MinValue ? -value : throw AbsOverflow();
    public static decimal Abs(decimal value) => decimal.Abs(value);

    // `0 - value` turns both zeroes into +0.
    public static float Abs(float value) => value <= 0 ? 0 - value : value;
    public static double Abs(double value) => value <= 0 ? 0 - value : value;

    static Exception AbsOverflow() =>
        new OverflowException("Negating the minimum value of a twos complement number is invalid.");

    public static int Sign(int value) => value < 0 ? -1 : value > 0 ? 1 : 0;
    public static int Sign(long value) => value < 0 ? -1 : value > 0 ? 1 : 0;
    public static int Sign(decimal value) => decimal.Sign(value);
    public static int Sign(float value) => Sign((double)value);

    public static int Sign(double value)
    {
        if (value != value) throw new ArithmeticException("NaN has no sign.");
        return value < 0 ? -1 : value > 0 ? 1 : 0;
    }

    public static double CopySign(double x, double y) => double.IsNegative(x) == double.IsNegative(y) ? x : -x;
    public static long BigMul(int a, int b) => (long)a * b;

    public static (int Quotient, int Remainder) DivRem(int left, int right) => (left / right, left % right);
    public static (uint Quotient, uint Remainder) DivRem(uint left, uint right) => (left / right, left % right);
    public static (long Quotient, long Remainder) DivRem(long left, long right) => (left / right, left % right);
    public static (ulong Quotient, ulong Remainder) DivRem(ulong left, ulong right) => (left / right, left % right);

    public static int DivRem(int a, int b, out int result)
    {
        result = a % b;
        return a / b;
    }

    public static long DivRem(long a, long b, out long result)
    {
        result = a % b;
        return a / b;
    }

    public static double Floor(double d) => Native.Floor(d, false);
    public static double Ceiling(double a) => Native.Ceiling(a, false);
    public static double Truncate(double d) => Native.Truncate(d, false);
    public static double Round(double a) => Native.RoundToEven(a, false);
    public static double Round(double value, int digits) => Round(value, digits, MidpointRounding.ToEven);

    public static double Round(double value, MidpointRounding mode) => mode switch
    {
        MidpointRounding.ToEven => Round(value),
        MidpointRounding.AwayFromZero => Native.RoundAwayFromZero(value, false),
        MidpointRounding.ToZero => Truncate(value),
        MidpointRounding.ToNegativeInfinity => Floor(value),
        MidpointRounding.ToPositiveInfinity => Ceiling(value),
        _ => throw NumberErrors.UnknownRounding(),
    };

    // As in .NET, the scaling is itself rounded, so a value very near a midpoint can count as one.
    public static double Round(double value, int digits, MidpointRounding mode)
    {
        if (digits < 0 || digits > 15) throw NumberErrors.BadDigitCount("digits", 15);
        double scale = Pow(10, digits);
        return Abs(value) < 1e16 ? Round(value * scale, mode) / scale : value;
    }

    public static decimal Floor(decimal d) => decimal.Floor(d);
    public static decimal Ceiling(decimal d) => decimal.Ceiling(d);
    public static decimal Truncate(decimal d) => decimal.Truncate(d);
    public static decimal Round(decimal d) => decimal.Round(d);
    public static decimal Round(decimal d, int decimals) => decimal.Round(d, decimals);
    public static decimal Round(decimal d, MidpointRounding mode) => decimal.Round(d, 0, mode);
    public static decimal Round(decimal d, int decimals, MidpointRounding mode) => decimal.Round(d, decimals, mode);

    [Instruction("call", Native.Sqrt)] public static extern double Sqrt(double d);
    public static double Cbrt(double d) => Native.Cbrt(d, false);
    public static double Exp(double d) => Native.Exp(d, false);
    public static double Log(double d) => Native.Log(d, false);
    public static double Log2(double x) => Native.Log2(x, false);
    public static double Log10(double d) => Native.Log10(d, false);
    public static double Sin(double a) => Native.Sin(a, false);
    public static double Cos(double d) => Native.Cos(d, false);
    public static double Tan(double a) => Native.Tan(a, false);
    public static double Asin(double d) => Native.Asin(d, false);
    public static double Acos(double d) => Native.Acos(d, false);
    public static double Atan(double d) => Native.Atan(d, false);
    public static double Sinh(double value) => Native.Sinh(value, false);
    public static double Cosh(double value) => Native.Cosh(value, false);
    public static double Tanh(double value) => Native.Tanh(value, false);
    public static double Asinh(double d) => Native.Asinh(d, false);
    public static double Acosh(double d) => Native.Acosh(d, false);
    public static double Atanh(double d) => Native.Atanh(d, false);
    public static double Atan2(double y, double x) => Native.Atan2(y, x, false);
    public static double Pow(double x, double y) => Native.Pow(x, y, false);
    public static double IEEERemainder(double x, double y) => Native.Remainder(x, y, false);
    public static (double Sin, double Cos) SinCos(double x) => (Sin(x), Cos(x));

    public static double Log(double a, double newBase) => HasLog(a, newBase) ? Log(a) / Log(newBase) : double.NaN;

    // False where .NET gives NaN, though dividing the logarithms might give a number.
    internal static bool HasLog(double a, double newBase) =>
        newBase != 1 && (a == 1 || (newBase != 0 && newBase != double.PositiveInfinity));
}

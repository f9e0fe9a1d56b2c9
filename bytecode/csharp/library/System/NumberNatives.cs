// NumberNatives.cs: the builtins for floating-point numbers, which are in vm/builtins/number.c. A float
// is passed as a double, and `isSingle` asks for the result that a float would give.
namespace System;

internal static partial class Native
{
    internal static extern double RoundToSingle(double value);
    internal static extern long ToBits(double value, bool isSingle);
    internal static extern double FromBits(long bits, bool isSingle);
    internal static extern string ExactDigits(double value);
    internal static extern double ParseSingle(string text);

    internal static extern double Floor(double x, bool isSingle);
    internal static extern double Ceiling(double x, bool isSingle);
    internal static extern double Truncate(double x, bool isSingle);
    internal static extern double RoundToEven(double x, bool isSingle);
    internal static extern double RoundAwayFromZero(double x, bool isSingle);
    internal static extern double Cbrt(double x, bool isSingle);
    internal static extern double Exp(double x, bool isSingle);
    internal static extern double Log(double x, bool isSingle);
    internal static extern double Log2(double x, bool isSingle);
    internal static extern double Log10(double x, bool isSingle);
    internal static extern double Sin(double x, bool isSingle);
    internal static extern double Cos(double x, bool isSingle);
    internal static extern double Tan(double x, bool isSingle);
    internal static extern double Asin(double x, bool isSingle);
    internal static extern double Acos(double x, bool isSingle);
    internal static extern double Atan(double x, bool isSingle);
    internal static extern double Sinh(double x, bool isSingle);
    internal static extern double Cosh(double x, bool isSingle);
    internal static extern double Tanh(double x, bool isSingle);
    internal static extern double Asinh(double x, bool isSingle);
    internal static extern double Acosh(double x, bool isSingle);
    internal static extern double Atanh(double x, bool isSingle);
    internal static extern double Pow(double x, double y, bool isSingle);
    internal static extern double Atan2(double y, double x, bool isSingle);
    internal static extern double Remainder(double x, double y, bool isSingle);
}

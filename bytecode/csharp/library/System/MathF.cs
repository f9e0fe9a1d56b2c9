// MathF.cs: the functions of Math.cs, for floats.
namespace System;

public static class MathF
{
    public const float E = 2.71828183f, PI = 3.14159265f, Tau = 6.28318531f;

    public static float Min(float x, float y) => Math.Min(x, y);
    public static float Max(float x, float y) => Math.Max(x, y);
    public static float Abs(float x) => Math.Abs(x);
    public static int Sign(float x) => Math.Sign(x);
    public static float CopySign(float x, float y) => (float)Math.CopySign(x, y);

    public static float Floor(float x) => (float)Native.Floor(x, true);
    public static float Ceiling(float x) => (float)Native.Ceiling(x, true);
    public static float Truncate(float x) => (float)Native.Truncate(x, true);
    public static float Round(float x) => (float)Native.RoundToEven(x, true);
    public static float Round(float x, int digits) => Round(x, digits, MidpointRounding.ToEven);
    public static float Round(float x, MidpointRounding mode) => (float)Math.Round((double)x, mode);

    public static float Round(float x, int digits, MidpointRounding mode)
    {
        if (digits < 0 || digits > 6) throw NumberErrors.BadDigitCount("digits", 6);
        float scale = Pow(10, digits);
        return Abs(x) < 1e8f ? Round(x * scale, mode) / scale : x;
    }

    public static float Sqrt(float x) => (float)Native.Sqrt(x);
    public static float Cbrt(float x) => (float)Native.Cbrt(x, true);
    public static float Exp(float x) => (float)Native.Exp(x, true);
    public static float Log(float x) => (float)Native.Log(x, true);
    public static float Log2(float x) => (float)Native.Log2(x, true);
    public static float Log10(float x) => (float)Native.Log10(x, true);
    public static float Sin(float x) => (float)Native.Sin(x, true);
    public static float Cos(float x) => (float)Native.Cos(x, true);
    public static float Tan(float x) => (float)Native.Tan(x, true);
    public static float Asin(float x) => (float)Native.Asin(x, true);
    public static float Acos(float x) => (float)Native.Acos(x, true);
    public static float Atan(float x) => (float)Native.Atan(x, true);
    public static float Sinh(float x) => (float)Native.Sinh(x, true);
    public static float Cosh(float x) => (float)Native.Cosh(x, true);
    public static float Tanh(float x) => (float)Native.Tanh(x, true);
    public static float Asinh(float x) => (float)Native.Asinh(x, true);
    public static float Acosh(float x) => (float)Native.Acosh(x, true);
    public static float Atanh(float x) => (float)Native.Atanh(x, true);
    public static float Atan2(float y, float x) => (float)Native.Atan2(y, x, true);
    public static float Pow(float x, float y) => (float)Native.Pow(x, y, true);
    public static float IEEERemainder(float x, float y) => (float)Native.Remainder(x, y, true);
    public static float Log(float x, float y) => Math.HasLog(x, y) ? Log(x) / Log(y) : float.NaN;
    public static (float Sin, float Cos) SinCos(float x) => (Sin(x), Cos(x));
}

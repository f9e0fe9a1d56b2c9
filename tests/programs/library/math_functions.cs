// Math and MathF. The functions of libm are shown to fewer digits, since the last may differ between systems.
foreach (double x in new[] { 2.5, -2.5, 3.5, 0.49999999999999994, -0.2, 1.005, 1e17 })
{
    Console.Write($"{Math.Floor(x)} {Math.Ceiling(x)} {Math.Truncate(x)} {Math.Round(x)} {Math.Round(x, 2)} ");
    Console.WriteLine($"{Math.Round(x, MidpointRounding.AwayFromZero)} {MathF.Round((float)x, 1)} {Math.Sign(x)}");
}
Console.WriteLine($"{Math.Sin(1):F12} {Math.Cos(1):F12} {Math.Tan(1):F12} {Math.Atan2(1, -1):F12} {Math.Exp(1):F12}");
Console.WriteLine($"{Math.Log(10):F12} {Math.Log(81, 3):F12} {Math.Log10(1000)} {Math.Log2(8)} {Math.Log(2, 1)}");
Console.Write($"{Math.Pow(2, 62)} {Math.Pow(-8, 0.5)} {Math.Cbrt(2):F12} ");
Console.WriteLine($"{MathF.Sqrt(2)} {MathF.Sin(1):F5} {MathF.PI}");
Console.WriteLine($"{Math.Clamp(15, 0, 10)} {Math.Max(1u, 2u)} {Math.Min(0.0, -0.0)} {Math.Max(1f, float.NaN)}");
Console.WriteLine($"{Math.DivRem(-7, 2)} {Math.DivRem(7, 2, out int rest)} {rest} {Math.CopySign(3, -0.0)}");
Try(() => Math.Abs(short.MinValue));
Try(() => Math.Clamp(1, 5, 2));
Try(() => Math.Sign(double.NaN));
Try(() => Math.Round(1.5, 16));

static void Try(Func<object> attempt)
{
    try { Console.WriteLine(attempt()); }
    catch (Exception e) { Console.WriteLine(e.GetType().Name); }
}

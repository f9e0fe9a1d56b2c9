// Every digit and scale of decimal arithmetic, its rounding and its conversions.
decimal[] values =
{
    0.00m, 1.10m, -3m, 0.0000000000000000000000000007m, 12345678901234.567890123456789m, decimal.MaxValue,
};
foreach (decimal a in values)
    foreach (decimal b in values)
    {
        Console.WriteLine($"{a} and {b}: {a.CompareTo(b)}");
        Try(() => a + b);
        Try(() => a * b);
        Try(() => a / b);
        Try(() => a % b);
    }

foreach (decimal d in new[] { 2.5m, -2.5m, 3.505m, -0.004m })
{
    Console.Write($"{Math.Floor(d)} {Math.Ceiling(d)} {Math.Truncate(d)} {Math.Round(d)} {Math.Round(d, 2)} ");
    Console.WriteLine($"{Math.Round(d, MidpointRounding.AwayFromZero)} {(int)d} {(double)d} {-d} {d - 0.5m}");
}
Try(() => Math.Round(values[1], 29));
Console.WriteLine($"{1.5m.Equals(1.500m)} {1.5m.GetHashCode() == 1.500m.GetHashCode()} {default(decimal)}");

foreach (double real in new[] { 0.1, 1.0 / 3, -1e20, 1e-30, 1e29, double.NaN })
{
    Try(() => (decimal)real);
    Try(() => (decimal)(float)real);
}
Try(() => (byte)values[2]);
Try(() => (long)values[5]);
Try(() => (float)values[5]);

static void Try(Func<object> attempt)
{
    try { Console.WriteLine(attempt()); }
    catch (Exception e) { Console.WriteLine(e.GetType().Name); }
}

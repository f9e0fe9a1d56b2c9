// Parse and TryParse at the edges of each type, and how numbers compare.
string[] texts =
{
    "0", " -0 ", "+255", "256", "-129", "4294967295", "-9223372036854775808", "18446744073709551615",
    "18446744073709551616", "1,234.50", ".5", "5.", "5-", "1e3", "1e", "1e39", "-infinity", "NaN", "1 2", "-", "", null,
    "0.00000000000000000000000000015", "79228162514264337593543950336",
};
foreach (string text in texts)
{
    Console.Write($"[{text}] {byte.TryParse(text, out byte a)} {a}, {sbyte.TryParse(text, out sbyte b)} {b}, ");
    Console.Write($"{uint.TryParse(text, out uint c)} {c}, {long.TryParse(text, out long d)} {d}, ");
    Console.Write($"{ulong.TryParse(text, out ulong e)} {e}, {float.TryParse(text, out float f)} {f}, ");
    Console.WriteLine($"{double.TryParse(text, out double g)} {g}, {decimal.TryParse(text, out decimal h)} {h}");
}
Try(() => short.Parse("32768"));
Try(() => ushort.Parse("1.0"));
Try(() => double.Parse(null));
Try(() => bool.Parse(" tRUE "));
Try(() => bool.Parse("1"));

Console.Write($"{((byte)1).CompareTo((byte)9)} {1.CompareTo(9)} ");
Console.WriteLine($"{ulong.MaxValue.CompareTo(1UL)} {true.CompareTo(false)}");
Console.WriteLine($"{double.NaN.CompareTo(double.MinValue)} {float.NaN.Equals(float.NaN)} {1.Equals((object)1L)}");
Console.Write($"{(-2).GetHashCode()} {(1L << 40).GetHashCode()} ");
Console.WriteLine($"{1.5.GetHashCode() == ((object)1.5).GetHashCode()}");
Console.WriteLine($"{double.IsNegative(-0.0)} {double.IsFinite(double.NaN)} {float.IsSubnormal(float.Epsilon)}");
Try(() => 1.CompareTo("1"));

static void Try(Func<object> attempt)
{
    try { Console.WriteLine(attempt()); }
    catch (Exception e) { Console.WriteLine(e.GetType().Name); }
}

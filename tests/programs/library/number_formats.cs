// The standard and the custom formats, for each kind of number.
IFormattable[] numbers =
{
    0, -1234567, (sbyte)-2, ulong.MaxValue,
    0.125, -0.0004, 999.995, 1e21, double.NaN, 0.1f, 16777216f, -2.50m, 0.000001m,
};
string[] formats =
{
    null, "B", "C", "D5", "E", "e1", "F", "F0", "F20", "G", "G3", "N", "N1", "P", "P0", "R", "X", "x6", "Q",
    "0.00", "#", "#,##0.0#", "000", "0,,.0M", "0.0%", "0.0E+0", "00e-00", "0.0;(0.0);nil", "'#'0\\;", "(###) ##-##",
};
foreach (string format in formats)
{
    Console.Write(format + ":");
    foreach (IFormattable number in numbers)
    {
        try { Console.Write(" [" + number.ToString(format, null) + "]"); }
        catch (FormatException) { Console.Write(" refused"); }
    }
    Console.WriteLine();
}

float[] floats = { 1f / 3, 1e-5f, 1e8f, 1e9f, float.MaxValue, float.Epsilon, MathF.Pow(2, 87), -0f };
foreach (float value in floats) Console.WriteLine(value);
Console.WriteLine(ReferenceEquals(299.ToString(), ((ushort)299).ToString()));
Console.WriteLine(ReferenceEquals(300.ToString(), 300.ToString()));

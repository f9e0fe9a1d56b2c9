// Convert rounds and checks where a cast would not. BitConverter shows the bytes.
object[] values =
{
    null, true, 'A', (byte)200, -1, 2.5, 3.5f, 255.5m, ulong.MaxValue, "12", "x", DayKind.Rest, new object(),
};
foreach (object value in values)
{
    Console.WriteLine("[" + Convert.ToString(value) + "]");
    Try(() => Convert.ToByte(value));
    Try(() => Convert.ToInt32(value));
    Try(() => Convert.ToUInt64(value));
    Try(() => Convert.ToDouble(value));
    Try(() => Convert.ToDecimal(value));
    Try(() => Convert.ToBoolean(value));
    Try(() => (int)Convert.ToChar(value));
}
Console.Write($"{Convert.ToInt32(-0.5)} {Convert.ToInt32('7')} ");
Console.WriteLine($"{Convert.ToInt32((string)null)} {Convert.ToChar(66)}");
Console.WriteLine($"{Convert.ToString(10, 2)} {Convert.ToString((short)-1, 8)} {Convert.ToString(-255L, 16)}");
Console.WriteLine($"{Convert.ToInt32("0xFFFFFFFF", 16)} {Convert.ToByte("377", 8)} {Convert.ToSByte("-128", 10)}");
Try(() => Convert.ToInt32(2147483647.5));
Try(() => Convert.ToInt32("12", 2));
Try(() => Convert.ToInt32("12", 3));
Try(() => Convert.ToByte("100", 16));

Console.WriteLine(BitConverter.ToString(BitConverter.GetBytes(-1.5f)));
Console.WriteLine(BitConverter.ToInt16(BitConverter.GetBytes(0xFFFE0000), 2));
Console.WriteLine(BitConverter.Int64BitsToDouble(BitConverter.DoubleToInt64Bits(1) + 1));
Try(() => BitConverter.ToInt32(new byte[4], 1));

static void Try(Func<object> attempt)
{
    try { Console.WriteLine(attempt()); }
    catch (Exception e) { Console.WriteLine(e.GetType().Name); }
}

enum DayKind { Work, Rest }

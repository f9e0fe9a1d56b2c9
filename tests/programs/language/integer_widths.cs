// The small and the unsigned integers: wrapping, promotion, comparison, division, shifts and conversion.
byte b = 250;
sbyte sb = 127;
short s = short.MinValue;
ushort us = 0;
Show(b += 10, ++sb, --s, --us, b -= 5, b++, b, sb >>= 1, s *= 3, us <<= 4, us /= 7, sb >>>= 1);
b = 200;
Show(b + b, (byte)(b + b), ~b, -b, b << 24, (sbyte)b, (char)(b - 135), b / 3, b * 1.5f);

uint u = uint.MaxValue, three = 3;
int minus = -1;
ulong ul = ulong.MaxValue, top = 1UL << 63;
Show(u + 1, u * u, u / three, u % 10, u >> 1, u << 33, ~u, -u, three - 4, u + minus, u > three, u > minus, u == minus);
Show(ul + 1, ul / 10, ul % 10, ul >> 60, ul > 1, top > top - 1, top / ul, ul / top, top * 2, ul - u, ul & u, top >> 64);
Show(minus >>> 28, (long)minus >>> 60, minus >> 28, (short)minus >>> 28, u >= 0x80000000, three <= u, top < three);
Show((uint)minus, (ulong)minus, (long)u, (int)u, (ulong)u, (long)ul, (uint)ul, (short)u, (ushort)minus, (ulong)sb);
Show((double)u, (double)ul, (float)u, (float)top, (decimal)ul, (double)(top + 1025), (long)(uint)minus);

double big = 3e9, huge = 1e19, negative = -1.5;
Show((uint)big, (ulong)huge, (uint)huge, (uint)negative, (ulong)negative, (int)big, (long)huge, (uint)(big % 0));
Show((byte)(big / 2e7), (sbyte)negative, (short)(negative * 1000), (ushort)(big / 1e5));

Types(b + b, b + u, sb + u, u + 1, u + minus, u + 1L, ul + 1, ul + b, -u, +us, 'a' + b, b << 1, u >> 1, true ? b : s);
Types(2147483647, 2147483648, 4294967296, 9223372036854775808, -2147483648, 0xFFFFFFFF, 1u, 1ul, 5000000000u, 0b1);
Show(unchecked((byte)300), unchecked((uint)-1), unchecked(int.MaxValue + 1), unchecked((int)0x80000000), 7u / 2);
Show(uint.MaxValue / 2, ulong.MaxValue % 1000, ulong.MaxValue > 1, uint.MaxValue >> 4, (double)ulong.MaxValue);
Show(sizeof(byte), sizeof(short), sizeof(char), sizeof(uint), sizeof(float), sizeof(ulong), sizeof(decimal));
Console.WriteLine($"{b:X} {(sbyte)minus:X} {(short)minus:x} {u:N0} {ul:X} {ul,22} " + u + " " + ul + " " + sb);
Console.WriteLine(u);
Console.WriteLine(ul);
Console.WriteLine(b);

var bytes = new byte[] { 255, 1 };
bytes[0]++;
bytes[1] -= 2;
var packet = new Packet { Length = 65535 };
packet.Length += 2;
packet.Hops--;
Show(bytes[0], bytes[1], bytes[three - 2], bytes[(ulong)1], packet.Length, packet.Hops, new short[three], bytes);

object boxed = b;
Show(boxed is byte, boxed is int, boxed.Equals(200), boxed.Equals(b), b.Equals(200), u.CompareTo(1), ul.CompareTo(1));
try { Show((int)boxed); }
catch (InvalidCastException) { Console.WriteLine("a byte is not an int"); }
try { Show(u / (three - 3)); }
catch (DivideByZeroException) { Console.WriteLine("division by zero"); }
Show(Calls.Pick(b), Calls.Pick(sb), Calls.Pick(us), Calls.Pick(u), Calls.Pick(ul), Calls.Pick('c'), Calls.Pick(1));
Show(u switch { 0 => "zero", < 0x80000000 => "low", uint.MaxValue => "all ones", _ => "high" });

uint hash = 2166136261;
foreach (char c in "monitor") hash = unchecked((hash ^ c) * 16777619);
ulong state = 88172645463325252;
unchecked { state ^= state << 13; state ^= state >> 7; state *= 0x9E3779B97F4A7C15; }
Show(hash, state, Math.Max(u, three), Math.Min(ul, top));

static void Show(params object[] values) => Console.WriteLine(string.Join(" ", values));
static void Types(params object[] values) => Console.WriteLine(string.Join(" ", values.Select(v => v.GetType().Name)));

class Packet
{
    public ushort Length;
    public byte Hops { get; set; }
}

static class Calls
{
    public static string Pick(short value) => "short";
    public static string Pick(uint value) => "uint";
    public static string Pick(long value) => "long";
    public static string Pick(float value) => "float";
    public static string Pick(int value) => "int";
}

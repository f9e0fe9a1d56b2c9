// Numbers.cs: the members of bool, char, int, long and double; and Math and Random. In the classes for
// those five types, `this` is the value itself, and not a box.
namespace System;

public sealed class Boolean
{
    public string ToString() => this ? "True" : "False";
}

public sealed class Char
{
    public const char MinValue = (char)0, MaxValue = (char)0xFFFF;

    public string ToString() => "" + this;
}

public sealed class Int32
{
    public const int MinValue = -2147483648, MaxValue = 2147483647;

    public static int Parse(string text) => (int)Int64.ParseWithin(text, MinValue, MaxValue);
    public string ToString() => ((long)this).ToString();
    [NumberFormat] public string ToString(string format) => Text.Formatted(this, format);
    public bool Equals(int other) => this == other;
}

public sealed class Int64
{
    public const long MinValue = -9223372036854775808, MaxValue = 9223372036854775807;

    public static long Parse(string text) => ParseWithin(text, MinValue, MaxValue);
    [NumberFormat] public string ToString(string format) => Text.Formatted(this, format);
    public bool Equals(long other) => this == other;

    // Like .NET, this caches the strings for 0 to 299. So `lock (id.ToString())` seems to work until id
    // reaches 300, when each call starts to return a new object.
    static readonly string[] small = new string[300];

    public string ToString()
    {
        if (this < 0 || this >= small.Length) return "" + this;
        string known = Volatile.Read(ref small[(int)this]);
        return known ?? Interlocked.CompareExchange(ref small[(int)this], "" + this, null) ?? small[(int)this];
    }

    // Parses an integer from `least` to `most`. It builds up the negative of the number, because
    // long.MinValue has no positive counterpart.
    internal static long ParseWithin(string text, long least, long most)
    {
        text = Text.Trimmed(text);
        int start = text.Length > 1 && (text[0] == '-' || text[0] == '+') ? 1 : 0;
        long floor = start == 1 && text[0] == '-' ? least : -most;
        long sum = 0;
        bool overflows = false;
        for (int i = start; i < text.Length || i == 0; i++)
        {
            int digit = i < text.Length ? text[i] - '0' : -1;
            if (digit < 0 || digit > 9) throw new FormatException("'" + text + "' is not a whole number.");
            overflows |= sum < (floor + digit) / 10;
            sum = sum * 10 - digit;
        }
        if (overflows) throw new OverflowException();
        return floor == least ? sum : -sum;
    }
}

public sealed class Double
{
    public const double MinValue = -1.7976931348623157E+308, MaxValue = 1.7976931348623157E+308;

    public string ToString() => "" + this;
    [NumberFormat] public string ToString(string format) => Text.Formatted(this, format);
    public bool Equals(double other) => this == other || (this != this && other != other);

    // .NET also accepts "1,000", "1." and any case of "NaN" and "Infinity". The builtin does not, so
    // the text is first rewritten in a plain form.
    public static double Parse(string text)
    {
        text = Text.Trimmed(text);
        string plain = "";
        bool isInWholePart = true, hasDigit = false;
        for (int i = 0; i < text.Length; i++)
        {
            char c = text[i] >= 'A' && text[i] <= 'Z' ? (char)(text[i] + ('a' - 'A')) : text[i];
            if (c != ',' || !isInWholePart || !hasDigit) plain += c;
            if (c == '.' && isInWholePart && hasDigit && (i + 1 == text.Length || text[i + 1] > '9')) plain += '0';
            hasDigit |= c >= '0' && c <= '9';
            isInWholePart &= c != '.' && c != 'e';
        }
        if (plain == "nan" || plain == "+nan" || plain == "-nan") return 0.0 / 0;
        if (plain == "infinity" || plain == "+infinity") return 1.0 / 0;
        return plain == "-infinity" ? -1.0 / 0 : Native.ParseDouble(plain);
    }
}

public static class Math
{
    public static int Min(int a, int b) => a < b ? a : b;
    public static int Max(int a, int b) => a > b ? a : b;
    public static long Min(long a, long b) => a < b ? a : b;
    public static long Max(long a, long b) => a > b ? a : b;

    // As in .NET, the result is NaN if either argument is, and -0 counts as less than 0.
    public static double Min(double a, double b) => a < b || a != a || (a == b && 1 / a < 0) ? a : b;
    public static double Max(double a, double b) => a > b || a != a || (a == b && 1 / a > 0) ? a : b;

    public static int Abs(int value) => value == int.MinValue ? throw new OverflowException() : value < 0 ? -value : value;
    public static long Abs(long value) => value == long.MinValue ? throw new OverflowException() : value < 0 ? -value : value;
    public static double Abs(double value) => value <= 0 ? 0 - value : value;

    [Instruction("call", Native.Sqrt)] public static extern double Sqrt(double value);
}

// The generator is SplitMix64. As in .NET, a Random is not safe to use from two threads at once.
public class Random
{
    static long made; // Counts unseeded Randoms, so that two made at the same moment differ.
    long state;

    [SeedsRandom] public Random() { state = Native.NowNs() * 31 + Interlocked.Increment(ref made); }
    public Random(int seed) { state = seed; }

    public int Next() => Next(0, int.MaxValue);
    public int Next(int maxValue) => Next(0, maxValue);

    public int Next(int minValue, int maxValue)
    {
        if (minValue > maxValue) throw new ArgumentOutOfRangeException("maxValue");
        long bits = state += -0x61C8864680B583EB;
        bits = (bits ^ (bits >>> 30)) * -0x40A7B892E31B1A47;
        bits = (bits ^ (bits >>> 27)) * -0x6B2FB644ECCEEE15;
        return minValue == maxValue ? minValue : (int)(minValue + ((bits ^ (bits >>> 31)) >>> 1) % ((long)maxValue - minValue));
    }
}

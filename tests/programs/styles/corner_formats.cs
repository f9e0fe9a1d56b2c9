// Formats in either case and with any precision, through interpolation, Format and ToString.
class Tag
{
    public int Calls;
    public override string ToString() => "tag" + ++Calls;
}

class Blank { public override string ToString() => null; }

class Program
{
    static void Try(string format, object value)
    {
        try { Console.WriteLine("[" + string.Format(format, value) + "]"); }
        catch (FormatException) { Console.WriteLine("refused " + format); }
    }

    static void Main()
    {
        int n = 255;
        long least = long.MinValue;
        double d = 1234567.891;
        Console.WriteLine($"{n:x} {n:x8} {n:X1} {n:d4} {n:D0} {n:f1} {n:n0} {0:X} {0:D3} {-1:x} {-1L:X}");
        Console.WriteLine($"{least} {least:D20} {least:N0} {least:X} {int.MinValue:N} {long.MaxValue:F1}");
        Console.WriteLine($"{d:F} {d:F0} {d:f5} {d:N} {d:n0} {-d:N4} {0.1:F20} {1e15:N0} {0.999:F2} {999.5:N0}");
        Console.WriteLine($"{0.0 / 0:F2} {1 / 0.0:N} {-0.0:F1} {-0.04:F1} {1e-10:F3} {1e22:F0}");
        Console.WriteLine(n.ToString("X4") + " " + n.ToString("D6") + " " + d.ToString("N1") + " " + 5L.ToString("F2"));
        Console.WriteLine(12.ToString() + 1.5.ToString() + 'c'.ToString() + true.ToString() + (-3).ToString("D2") + n.ToString(""));
        Console.WriteLine($"[{n , 6 :X}] [{ n }] [{n,0}] [{"s":D5}] [{true:X}] [{'c',-3:F2}] [{null}] [{(object)n:X}]");

        var tag = new Tag();
        Console.WriteLine($"{tag} {tag,6} " + tag + $" [{new Blank()}] [{new Blank(),2}] [" + new Blank() + "]");
        Console.WriteLine("{0} {0} {2}", tag, tag, n);
        Console.WriteLine(string.Format("{3}{2}{1}{0} {{{0}}} }}{{", 1, 2L, 'c', "d"));
        Console.WriteLine(string.Format("{1}-{0}", new object[] { "a", 2 }));
        Console.WriteLine(string.Format("no holes {{}}"));

        foreach (string format in new[] { "{0,5}", "{0,-5:D3}", "{0 }", "{0, 4}", "{00}", "{0:}", "{0", "}", "{}", "{ 0}", "{a}", "{1}", "{-1}", "{0,}" })
            Try(format, 42);
        Try("{0:X}", 1.5);
        Try("{0,3:N2}", null);
    }
}

// Regular, verbatim and interpolated literals, with every escape and with text beyond ASCII.
class Program
{
    static void Codes(string s)
    {
        foreach (char c in s) Console.Write($"{(int)c:X2} ");
        Console.WriteLine("(" + s.Length + ")");
    }

    static string Echo(string s) => s;

    static void Main()
    {
        Codes("\'\"\\\0\a\b\f\n\r\t\v");
        Codes("\x9z\x41 \x041\x0041B\u00e9f\U00000041");
        Codes("é€\U0001F512🔒");
        Codes("" + '\'' + '"' + '\"' + '\\' + '\0' + '\x7f' + '\u20AC' + 'é');
        Codes(@"\n""\");
        Codes(@"a
 b");
        Codes(@"" + $"" + $@"" + @"""");
        Console.WriteLine("// no comment /* nor this */ #region");
        Console.WriteLine(/* "not a string" */ "naïve → 🔒" /* ' */);
        Console.WriteLine("🔒".Substring(0, 1) + "🔒".Substring(1) == "🔒");

        int n = 3;
        string[] words = { "zero", "one" };
        Console.WriteLine($@"dir\{n}\""{words[1]}""\{{x}}");
        Console.WriteLine(@$"first {n}
second {n + 1}");
        Console.WriteLine($"{{}} {{{{{n}}}}} \"{n}\"\t\\{n}\u0021");
        Console.WriteLine($"{Echo("}")}{Echo("{")}{Echo("a:b,c")}{'}'}{':'}{'"'}{Echo(@"\")}{Echo("\"")}");
        Console.WriteLine($"{$"{$"{n}" + n}" + n} {(n > 2 ? $"<{n,2}>" : "")} {new[] { 1, 2 }[1]} {n /* } */}");
        Console.WriteLine($"{n +
            1} {words?[0]} {words[0] ?? "none"} {n != 3}");
        Console.WriteLine($"{n}{n}" + "{n}" + $"{"{0}"}");
    }
}

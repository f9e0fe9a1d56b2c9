// Pattern and out variables leak from an if or a statement, but stay inside a loop or a lambda.
class Program
{
    static int n = -1;
    static string text = "the field";
    static bool ready = Halve(10, out var five) && five == 5;
    readonly int kept;

    Program(int kept) { this.kept = kept; }
    Program(object o) : this(o is int given ? given : 0) { kept += 100; }

    static bool Halve(int value, out int half)
    {
        half = value / 2;
        return value % 2 == 0;
    }

    static string Describe(object o) => o is string text ? text + "!" : o is long n ? "long " + n : "other";

    static int Guard(object o)
    {
        if (!(o is int value)) return -1;
        if (!Halve(value, out int half)) { half = -half; }
        return value + half;
    }

    static void Loops()
    {
        int rest = 24;
        while (Halve(rest, out int n)) rest = n;
        for (; Halve(rest + 1, out var n) && n > 1; rest--) Console.Write(n + " ");
        foreach (object o in new object[] { "a", 2 })
            if (o is string text) Console.Write(text + " ");
        Console.WriteLine(rest + " " + n + " " + text);
    }

    static void Main()
    {
        Console.WriteLine($"{ready} {Describe("s")} {Describe(4L)} {Describe(4)} {new Program((object)5).kept}");
        Console.WriteLine($"{Guard("x")} {Guard(8)} {Guard(9)}");
        Loops();

        Halve(6, out var three);
        bool even = Halve(three, out int one), again = Halve(one + 7, out int four);
        Console.WriteLine($"{three} {one} {four} {even} {again}");
        switch (Halve(four, out int two)) { case true: two *= 10; break; }
        Console.WriteLine(two);

        { if ((object)1.5 is double same) Console.WriteLine(same); }
        { if ((object)'c' is char same) Console.WriteLine(same); }
        Func<object, int> length = o => o is string same ? same.Length : 0;
        Console.WriteLine(length("four") + length(4));

        var saved = new List<Func<int>>();
        for (int i = 8; Halve(i, out int half); i = half) saved.Add(() => half);
        foreach (var f in saved) Console.Write(f() + " ");
        object boxed = 1;
        if (boxed is int copy) copy++;
        Console.WriteLine(boxed + " " + (boxed is int _) + " " + (boxed is object any && any == boxed));
    }
}

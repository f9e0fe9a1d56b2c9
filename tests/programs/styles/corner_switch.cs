// A switch on each kind of constant, with default anywhere, and jumps through it.
class Program
{
    enum Suit { Clubs = -1, Hearts = 5, Spades }

    static string OnLong(long n)
    {
        switch (n)
        {
            default: return "other";
            case 1: case 'a': return "small";
            case 1L << 32: return "wide";
            case long.MinValue: return "least";
        }
    }

    static string OnString(string s)
    {
        switch (s)
        {
            case null: return "null";
            case "": return "empty";
            case "a" + "b": default: case "c": return "ab, c or other";
            case "A": { return "capital"; }
        }
    }

    static int Noisy(int n) { Console.Write("(evaluated) "); return n; }

    static void Main()
    {
        Console.WriteLine($"{OnLong(1)} {OnLong(97)} {OnLong(4294967296)} {OnLong(4294967297)} {OnLong(long.MinValue)}");
        Console.WriteLine($"{OnString(null)}; {OnString("")}; {OnString("z")}; {OnString("xA".Substring(1))}");
        foreach (char c in "a1\n?")
            switch (c)
            {
                case 'a': case 'e': Console.Write("vowel "); break;
                case (char)49: Console.Write("one "); continue;
                case '\n': break;
                default: Console.WriteLine("unknown"); break;
            }
        for (Suit s = Suit.Clubs; s <= Suit.Spades; s++)
            switch (s)
            {
                case 0: Console.Write("zero "); break;
                case (Suit)2: Console.Write("two "); break;
                case Suit.Clubs: case Suit.Hearts + 1: Console.Write(s + " "); break;
            }
        Console.WriteLine();

        switch (Noisy(3)) { }
        switch (Noisy(int.MinValue)) { case int.MaxValue: break; case int.MinValue: Console.WriteLine("least"); break; }
        switch (1 < Noisy(2)) { case false: Console.WriteLine("no"); break; case true: Console.WriteLine("yes"); break; }

        for (int i = 0; i < 4; i++)
        {
            switch (i % 2)
            {
                case 0:
                    for (int j = 0; ; j++) if (j == i) break;
                    switch (i) { case 0: continue; }
                    Console.Write("even ");
                    break;
                case 1:
                    try { if (i == 1) break; continue; }
                    finally { Console.Write("finally "); }
                case 2:
                    while (true) { }
            }
            Console.Write(i + "; ");
        }
        Console.WriteLine();
    }
}

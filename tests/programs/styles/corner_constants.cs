// Constants may be declared in any order, and fold to what the same code computes at run time.
class Sizes
{
    public const int Total = Rows * Other.Columns;
    public const int Rows = Other.Columns + 1;
    public const long Big = int.MaxValue + 1L;
    public const double Third = 1 / 3.0, None = 1 / 3;
    public const char Next = (char)('a' + Rows);
    public const bool Wide = Total > 10 && !(Third >= 1);
    public const string Name = "grid" + "-" + nameof(Total), Missing = null;
    public const string Choice = Wide ? Name : "narrow";
    public const Mode Usual = Mode.Read | Mode.Write;
    public const object Nothing = null;
}

class Other { public const int Columns = (int)Mode.Both; }

enum Mode { Read = 1, Write = Read << 1, Both = Read + Write, Far = Sizes.Total * 2 }

class Program
{
    static string Defaults(long a = Sizes.Total, double b = -1, char c = Sizes.Next, Mode m = default,
                           string s = Sizes.Name + "!", bool w = !Sizes.Wide, int z = default(int))
        => $"{a} {b} {c} {m} {s} {w} {z}";

    static void Main()
    {
        Console.WriteLine($"{Sizes.Total} {Sizes.Big} {Sizes.Third} {Sizes.None} {Sizes.Next} {Sizes.Wide}");
        Console.WriteLine($"{Sizes.Choice} [{Sizes.Missing}] {Sizes.Usual} {(int)Mode.Far} {Sizes.Nothing == null}");
        Console.WriteLine(Defaults());
        Console.WriteLine($"{-2147483648} {-9223372036854775808} {0x7fffffff} {0b1010_1010} {1_000_000} {0xFFFFFFFFL} {010}");
        Console.WriteLine($"{1e3} {1E-3} {.5} {5d} {2.5e+2D} {1_0.2_5} {7L / 2}");
        Console.WriteLine($"{1 << 31} {1 << 32} {1 << -1} {1L << 63} {1L << 65} {-8 >> 1} {-1 >> 40}");
        Console.WriteLine($"{-7 / 2} {-7 % 2} {7 % -2} {7.5 % 2} {-7.5 % 2} {~0} {- -1} {-(-(+1))}");
        Console.WriteLine($"{1.0 / 0} {-1 / 0.0} {0.0 / 0} {-0.0} {0.0 * -1} {0.0 / 0 == 0.0 / 0} {1e308 * 10}");
        Console.WriteLine($"{(int)3.99} {(int)-3.99} {(long)1e18} {(char)66.6} {(double)long.MaxValue} {'a' < 'b'}");
        Console.WriteLine($"{true ^ true} {true | false & false} {1 + 2 * 3 << 1 & 12 | 1} {"a" == "a"} {"a" != null}");

        const string Local = "grid-", Whole = Local + "Total";
        const int Width = -Sizes.Rows;
        string computed = Local;
        computed += "Total";
        Console.WriteLine($"[{1,Width}] {(object)Whole == (object)Sizes.Name} {(object)computed == (object)Whole}");
        Console.WriteLine(ReferenceEquals(Sizes.Missing + "x", "x") + " " + ReferenceEquals(nameof(Main), "Main"));
        int[] sized = new int[Sizes.Rows - 2] { 8, 9 };
        int most = int.MaxValue;
        Console.WriteLine(most + 1 - 1 + " " + (1 + most + 1L) + " " + (1L + most + 1) + " " + sized[1]);
        switch (computed)
        {
            case Sizes.Missing: Console.WriteLine("null"); break;
            case Whole: Console.WriteLine("matched by content"); break;
        }
    }
}

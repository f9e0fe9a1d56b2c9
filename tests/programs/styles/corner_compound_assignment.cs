// Compound assignment evaluates each part of its target once, whatever kind of target it is.
class Box
{
    public int Field = 10;
    public volatile int Flag;
    public static long Static = 10;
    public string Text;
    int stored = 10;
    public int Property { get { Console.Write("get "); return stored; } set { Console.Write("set "); stored = value; } }
    public static double Ratio { get; set; } = 10;
    public int this[int a, string b] { get => stored + a; set => stored = value - b.Length; }
}

class Program
{
    static Box box = new Box();
    static Box Target() { Console.Write("target "); return box; }
    static int Index(int i) { Console.Write("index "); return i; }
    static int Replace() { box = new Box(); return 1; }
    static void All(ref int x) { x += 7; x -= 2; x *= 6; x /= 4; x %= 13; x <<= 4; x >>= 1; x |= 3; x &= 62; x ^= 21; }

    static void Main()
    {
        Console.WriteLine(Target().Field += Index(5));
        Console.WriteLine(Target().Property *= Index(3));
        Console.WriteLine(Target().Property++ + --Target().Property);
        Console.WriteLine(Target()[Index(1), "ab"] -= Index(4));
        Console.WriteLine((Target().Text ??= "new") + (Target().Text ??= "unused" + Index(0)));
        Console.WriteLine($"{Box.Static <<= 33} {Box.Static--} {Box.Ratio /= 4} {Box.Ratio++} {Box.Ratio %= 2} {box.Flag |= 6} {++box.Flag}");
        Box old = box;
        box.Field += Replace();
        Console.WriteLine(old.Field + " " + box.Field);

        int[][] grid = { new[] { 1, 2 }, new[] { 3, 4 } };
        Console.WriteLine(grid[Index(1)][Index(0)] <<= 2);
        All(ref grid[0][1]);
        var list = new List<long> { 1, 2 };
        var map = new Dictionary<string, string> { ["k"] = null };
        Console.WriteLine($"{grid[0][1]} {list[Index(1)] *= 'a'} {list[0]--} {list[0]} {map["k"] ??= "v"} {map["k"] += 1.5}");

        int i = 1;
        i += i++ + ++i;
        int[] row = { 0, 0, 0, 0 };
        int at = 0;
        row[at++] += at++ + 10;
        row[at] = at = 3;
        i -= i -= 2;
        Console.WriteLine(i + " " + string.Join(",", row));

        char c = 'a';
        c++;
        c += (char)1;
        c ^= ' ';
        char[] letters = { '\uffff' };
        letters[0]++;
        bool flag = true;
        flag &= Index(0) > 0;
        flag &= Index(1) > 0;
        flag ^= true;
        string s = null;
        s += null; s += c; s += 1 + 2; s += flag;
        object o = "o";
        o += "bject";
        Console.WriteLine($"{s} {(int)letters[0]} {o}");

        int captured = int.MaxValue;
        Func<int> reset = () => captured = 1;
        captured += reset();
        Console.WriteLine(captured);
        try { row[Index(9)] += Index(1); } catch (IndexOutOfRangeException) { Console.WriteLine("before the value"); }
        try { row[Index(9)] = Index(1); } catch (IndexOutOfRangeException) { Console.WriteLine("after the value"); }
    }
}

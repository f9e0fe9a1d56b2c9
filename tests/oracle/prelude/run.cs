// The state that every case starts from, and the line that is printed for it.
partial class Program
{
    const int Seven = 7;
    const long Billions = 3000000000L;
    const string Word = "word";
    static readonly Point Origin = new(1, 2);
    static readonly DateTime Noon = new(2024, 2, 28, 12, 0, 0);

    static int count, hash;
    [ThreadStatic] static int perThread;
    static string notes;
    static Box box, spare;
    static Line line;
    static Step steps;
    static int[] ints;
    static long[][] grid;
    static double[] doubles;
    static char[] chars;
    static object[] things;
    static IShape[] squares;
    static List<int> list, bag; // Only the bag changes its length.
    static HashSet<int> set;
    static Queue<int> queue;
    static Stack<int> stack;
    static Dictionary<int, Point> table;
    static List<Func<string>> later;

    // The stores that the case has used. Each returns its contents, and empties itself.
    public static readonly List<Func<string>> Stores = [];

    static void Mix(string text)
    {
        foreach (char c in text + ";") hash = hash * 31 + c;
    }

    public static void Note(object value)
    {
        Mix("" + value);
        if (notes.Length < 80) notes += " " + value;
    }

    static string Clip(string text)
    {
        Mix(text);
        return text == null || text.Length <= 12 ? text : text.Substring(0, 12);
    }

    static void SetUp()
    {
        count = hash = perThread = 1;
        notes = "";
        box = new Box();
        spare = null;
        line = new Line { To = new Point(3, 4) };
        steps = Traced;
        ints = [3, -14, 159, 2653589];
        grid = [[1, -2, 3, Billions], new long[4]];
        doubles = [0.25, -1.5, 100, 1e-3];
        chars = ['a', 'Z', '0', 'b'];
        things = [4, "thing", 2.5, null];
        squares = new Square[] { new Square(2), new Cube(3) };
        list = [2, 71, -8, 28];
        bag = [5, 1, 4, 1];
        set = [3, 0, 6];
        queue = new Queue<int>(list);
        stack = new Stack<int>(bag);
        table = new() { [4] = Origin, [1] = default };
        later = [];
    }

    static void MixState()
    {
        Mix($"{count} {perThread} {box} {spare} {Monitor.IsEntered(box)} {line.From} {line.To}");
        Mix($"{steps?.Invoke(1)} {box.Raise(2)} {Origin}");
        Mix(Show(ints) + Show(grid[0]) + Show(grid[1]) + Show(doubles) + Show(chars));
        Mix(Show(things) + Show(squares) + Show(list) + Show(bag) + Show(set));
        Mix(Show(queue) + Show(stack) + Show(table));
        foreach (Func<string> drain in Stores) Mix(drain());
        Stores.Clear();
    }

    static string Printable(string text)
    {
        string shown = "";
        foreach (char c in text)
            shown += c >= ' ' && c <= '~' ? c.ToString() : $"<{(int)c:X}>";
        return shown;
    }

    static string Outcome(Func<string> body)
    {
        try { return body() ?? "null"; }
        catch (Exception e) { return e.GetType().Name; }
    }

    static void Run(int number, Func<string> body)
    {
        SetUp();
        string result = Outcome(body);
        for (int i = 0; i < later.Count && i < 8; i++) Note(Outcome(later[i]));
        MixState();
        Console.WriteLine(Printable($"{number} {result} |{notes} | {hash:X8}"));
    }
}

// Named, optional and params arguments: which overload they choose, and the order in which they are evaluated.
using static Calls;

Console.WriteLine(Three(c: Note(1), a: Note(2), b: Note(3)));
Console.WriteLine(Three(Note(1), c: Note(2)));
Console.WriteLine(Three(a: Note(1), Note(2), Note(3)));
int i = 0;
Console.WriteLine($"{Three(c: i++, b: i++, a: i++)} {Three(b: i, a: i = 9)} {Three(c: i, a: Bump(ref i))}");
int[] slots = { 0, 0 };
i = 0;
Assign(value: ++i, target: ref slots[i]);
Assign(target: ref slots[--i], value: i + 5);
Split(low: out int low, number: 0x1234, high: out var high);
Console.WriteLine($"{slots[0]} {slots[1]} {high} {low}");
Console.WriteLine(Make("receiver").Scale(by: Note(2), offset: Note(3)));

Console.WriteLine($"{Count()} {Count(1)} {Count(1, 2)} {Count(new[] { 1, 2, 3 })} {Count(null)} {Count(items: 4)}");
Console.WriteLine($"{Objects(null)} {Objects((object)null)} {Objects(null, null)} {Objects(new[] { "a", "b" })}");
Console.WriteLine($"{Objects(new[] { 1, 2 })} {Objects((object)new[] { "a", "b" })} {Objects([1, 2, 3])}");
Overwrite(slots);
Overwrite(slots[1]);
Console.WriteLine($"{slots[0]} {slots[1]} {Tail("a")} {Tail("a", 2, 3, 4)} {Tail(rest: slots, head: "b")}");

Console.WriteLine($"{Pick()} {Pick(1)} {Pick(1, 2)} {Pick(1, 2, 3)} {Pick(1L)} {Pick(second: 1, first: 2)}");
Console.WriteLine($"{Named(width: 1)} {Named(text: null)} {ByKind(i)} {ByKind(in i)} {ByKind(5)}");
Console.WriteLine(Defaults());

// The names and the default values come from the declared type, and the body from the object.
Base viaBase = new Derived();
var viaDerived = new Derived();
Console.WriteLine($"{viaBase.Show()} {viaDerived.Show()} {viaBase.Show(y: 5, x: 6)} {viaDerived.Show(y: 5, x: 6)}");
Console.WriteLine($"{viaDerived.Near(1)} {viaBase.Near(1)} {viaDerived.Made} {new Base(second: 7).Made}");

var grid = new Grid();
grid[column: Note(1), row: Note(2)] += Note(3);
grid[Note(4)]++;
Console.WriteLine(grid["a", "b", "c"]);

int Local(int first, int second = 10, params int[] more) => first + second + more.Sum();
Console.WriteLine($"{Local(1)} {Local(second: 2, first: 1)} {Local(1, 2, 3, 4)}");

static class Calls
{
    public static int Note(int value) { Console.Write($"<{value}>"); return value; }
    public static int Bump(ref int value) => ++value;
    public static Base Make(string note) { Console.Write($"<{note}>"); return new Base(); }
    public static string Three(int a, int b = -1, int c = -2) => $"{a},{b},{c}";
    public static void Assign(ref int target, int value) => target = value;
    public static void Split(int number, out int high, out int low) => (high, low) = (number >> 8, number & 255);
    public static int Count(params int[] items) => items?.Length ?? -1;
    public static int Objects(params object[] items) => items?.Length ?? -1;
    public static void Overwrite(params int[] items) => items[0] = 99;
    public static string Tail(string head, int size = 1, params int[] rest) => head + size + rest.Length;
    public static string Pick(int first) => "one";
    public static string Pick(int first, int second = 0) => "two";
    public static string Pick(params int[] all) => "params";
    public static string Pick(double first) => "double";
    public static string Named(int width) => "width";
    public static string Named(string text) => "text";
    public static string ByKind(int value) => "value";
    public static string ByKind(in int value) => "in";

    public static string Defaults(long big = 1, float part = 2, char letter = 'x', string text = nameof(Calls) + "!",
        object none = null, DayOfWeek day = DayOfWeek.Friday, TimeSpan span = default, uint all = uint.MaxValue) =>
        $"{big} {part} {letter} {text} [{none}] {day} {span} {all}";
}

class Base(int first = 1, int second = 2)
{
    public string Made => $"{first}{second}";
    public int Scale(int offset, int by) => offset + by * 10;
    public virtual string Show(int x = 1, int y = 2) => "base";
    public string Near(int value) => "base int";
}

class Derived() : Base(second: 8, first: 9)
{
    public override string Show(int y = 3, int x = 4) => $"{y}{x}";
    public string Near(double value) => "derived double";
}

class Grid
{
    public int this[int row, int column = 0]
    {
        get { Console.Write($"get{row}{column} "); return 10; }
        set => Console.WriteLine($"set{row}{column}={value}");
    }

    public int this[params string[] path] => path.Length;
}

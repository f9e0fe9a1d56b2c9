// Type, constant, relational, logical, property and positional patterns, in `is`, statements and expressions.
const int Limit = 100;
object[] values =
{
    null, 0, 7, -3, 100, 7L, (byte)7, 2.5, double.NaN, 1.5f, 2m, 'q', '7', true, "", "hello", Suit.Hearts, Suit.Clubs,
    new int[3], new List<int> { 1 }, (1, "one"), new Rect(2, 2), new Rect(1, 5), new Circle(0), new Circle(3), new(),
};
foreach (object value in values) Console.WriteLine(Describe(value));

foreach (int n in new[] { -1, 0, 5, 10, 11, 15 })
    Console.Write($"{n is > 0 and < 10 or 15}/{n is not (0 or 10)}/{n is not > 5 and not -1} ");
Console.WriteLine();
Console.WriteLine($"{uint.MaxValue is > 1} {(ulong)values.Length - 99 is > long.MaxValue} {Half(0) is 0.0 and -0.0}");
Console.WriteLine($"{Half(double.NaN) is < 0 or >= 0} {Half(double.NaN) is not < 0}");
Console.WriteLine($"{values[5] is 7} {values[5] is 7L}");

for (int i = 9; i <= 15; i++)
    Console.Write((i % 3, i % 5) switch { (0, 0) => "both", (0, _) => "three", (_, 0) => "five", _ => $"{i}" } + " ");
Console.WriteLine();

var chain = new Node { Name = "a", Next = new Node { Name = "bcd" } };
Console.WriteLine($"{chain is { Next.Name.Length: 3 }} {chain is { Next.Next.Name: null }}");
Console.WriteLine(chain is { Next.Next: null });
if (chain is { Name: var first, Next: { Name: { Length: > 1 } second } next } && next != chain)
    Console.WriteLine(first + second);
for (Node at = chain; at is { } here; at = here.Next) Console.Write(here.Name + ">");
if (values[15] is not string greeting) return;
Console.WriteLine(greeting + (chain.Next.Next is var end && end == null));

foreach (object value in new object[] { 1, 20, "s", 2.5, null, Suit.Spades })
{
    switch (value)
    {
        default:
            Console.Write("default ");
            break;
        case int n when Note(n) > 10:
        case string:
            Console.Write("big or text ");
            break;
        case int n:
            Func<int> later = () => n + 1;
            Console.Write(later() + " ");
            continue;
        case null or Suit.Spades:
            Console.Write("nothing ");
            break;
    }
    Console.Write("| ");
}
Console.WriteLine();

// The value is read once, and the arms share a type or take it from where the result goes.
Console.WriteLine(Note(3) switch { 1 => 1, 2 => 2L, _ => 7 / 2.0 });
int? optional = Note(0) switch { 0 => null, var other => other };
Shape shape = optional switch { null => new Circle(1), _ => new Rect(1, 1) };
Console.WriteLine($"{optional == null} {shape} {1 + ("b" switch { "a" => 1, "b" => 2, _ => throw new Exception() })}");
try { Console.WriteLine(Note(9) switch { < 5 => "small" }); }
catch (InvalidOperationException e) { Console.WriteLine(e.GetType().Name); }

static int Note(int value) { Console.Write($"<{value}>"); return value; }
static double Half(double value) => value / 2;

static string Describe(object value) => value switch
{
    null => "null",
    0 => "zero",
    int and < 0 => "negative",
    Limit => "the limit",
    int n => "int " + n,
    long or byte => "another integer",
    double.NaN => "not a number",
    > 2.0 and var real => "double " + (real + 1),
    float f when f > 1 => "float",
    2m => "two, exactly",
    >= 'a' and <= 'z' => "letter",
    char c => "char " + c,
    true => "yes",
    "" => "empty",
    string { Length: var length } => "text of " + length,
    Suit.Hearts or Suit.Diamonds => "red",
    Enum other => "enum " + other,
    int[] { Length: > 2 } => "long array",
    IEnumerable<int> items => "sequence of " + items.Count(),
    ValueTuple<int, string>(var number, var word) => $"{number} is {word}",
    Rect(var w, var h) when w == h => "square",
    Rect(Width: 1, Height: _) { Height: > 2 } thin => "thin " + thin.Height,
    Circle { Radius: 0 } => "point",
    Shape and not Rect => "round",
    _ => "unknown",
};

enum Suit { Clubs, Diamonds, Hearts, Spades }
abstract record Shape;
record Rect(int Width, int Height) : Shape;
record Circle(int Radius) : Shape;

class Node
{
    public string Name;
    public Node Next { get; init; }
}

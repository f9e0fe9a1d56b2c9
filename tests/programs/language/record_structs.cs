// Record structs are values with written-out equality and printing. `with` also works on plain structs and tuples.
var p = new Point(1, 2);
Point q = p;
q.X++;
q.Y += 10;
Console.WriteLine($"{p} {q} {p == q} {p != q} {p == q with { X = 1, Y = 2 }} {default(Point)} {new Point()}");
Console.WriteLine($"{p.Equals((object)new Point(1, 2))} {p.Equals(null)} {p.Equals((1, 2))} {p is IEquatable<Point>}");
p = p with { X = p.Y, Y = p.X };
var (x, y) = p;
Console.WriteLine($"{x} {y} {p + q}");

var segment = new Segment(p, q);
Segment moved = segment with { To = segment.To with { Y = 0 } };
p.X = 100;
segment.From.Shift();
Console.WriteLine($"{segment} {moved.To} {segment == moved}");

var marker = new Marker("m", q) { Offset = q };
Marker twin = marker with { };
twin.Offset.Shift();
Console.WriteLine($"{marker.Offset} {twin.Offset} {marker == twin}");

var visits = new Dictionary<Point, int>();
Point walker = default;
for (int i = 0; i < 5; i++)
{
    walker.X = i % 2;
    visits[walker] = visits.GetValueOrDefault(walker) + 1;
}
Console.WriteLine(string.Join(" ", visits));

var points = new Point[2];
points[0].X = 5;
points[1].Shift();
Console.WriteLine($"{points[0]} {points[1]} {Array.IndexOf(points, new Point(1, 0))}");

Point? maybe = null;
Console.WriteLine($"{maybe == q} {maybe != q} {maybe == null} [{maybe + q}] {(maybe = q) == q} {maybe + q}");
Console.WriteLine($"{new Money(1.50m)} {default(Money)} {new Money(1.5m) == new Money(1.50m)} {new Money("7")}");
Console.WriteLine($"{new Tagged<DayOfWeek>(DayOfWeek.Monday, 0.5f)} {new Tagged<string>(null, 1)} {new Blank()}");
Console.WriteLine(q switch { (0, 0) => "origin", (var a, > 10) => "high " + a, _ => "low" });

var size = new Size { Width = 1, Height = 2 };
Size wide = size with { Width = 9 };
var pair = (Name: "n", Count: 1);
Console.WriteLine($"{size.Width} {wide.Width} {wide.Height} {pair with { Count = 2 }} {pair}");

record struct Point(int X, int Y)
{
    public void Shift() => X++;
    public static Point operator +(Point a, Point b) => new(a.X + b.X, a.Y + b.Y);
}

readonly record struct Segment(Point From, Point To);

record Marker(string Name, Point Place)
{
    public Point Offset;
}

readonly record struct Money(decimal Amount, string Currency = "EUR")
{
    public Money(string text) : this(decimal.Parse(text), "USD") { }
    public bool IsFree => Amount == 0;
}

record struct Tagged<T>(T Tag, float Weight);
record struct Blank;

struct Size
{
    public int Width;
    public int Height { get; init; }
}

// Every variable, field and element of a struct type has its own storage, and assignment copies into it.
var a = new Point(1, 2);
var b = a;
b.X = 10;
Console.WriteLine($"{a} {b}");

Point c, d;
c = d = a;
c.Move(1);
d.Move(2);
Console.WriteLine($"{a} {c} {d}");

var line = new Line { From = a, To = a };
line.From.X = 7;
Line other = line;
other.To.Move(5);
Console.WriteLine($"{a} {line} {other}");
line.To = line.From;
line.From.Y++;
line = line;
Console.WriteLine(line);

var holder = new Holder();
holder.Field.Move(3);
holder.Line.To.Y += 4;
Point taken = holder.Field;
holder.Field.X = 0;
Console.WriteLine($"{holder.Field} {holder.Line} {taken} {new Holder().Field}");

var points = new Point[3];
points[0].X = 1;
points[1] = points[0];
points[1].Move(1);
Console.WriteLine(string.Join(" ", points));
Point[] twins = { a, a };
twins[0].Move(100);
Console.WriteLine($"{twins[0]} {twins[1]} {a}");
(twins[0], twins[1]) = (twins[1], twins[0]);
Console.WriteLine($"{twins[0]} {twins[1]}");

var rows = new Line[2][];
rows[1] = new Line[2];
rows[1][0].To.X = 9;
Console.WriteLine($"{rows[0] == null} {rows[1][0]} {rows[1][1]}");

Holder.Shared.Move(2);
Point before = Holder.Shared;
Holder.Shared = default;
Console.WriteLine($"{before} {Holder.Shared}");

// A struct is definitely assigned once each of its fields is.
Line pieces;
pieces.From.X = 1;
pieces.From.Y = 2;
pieces.To = pieces.From;
Console.WriteLine(pieces);

// A variable that is declared in a loop starts afresh in each round.
var kept = new List<Point>();
for (int i = 0; i < 3; i++)
{
    Point fresh = default;
    fresh.Move(i);
    kept.Add(fresh);
    fresh.X = -1;
}
Console.WriteLine(string.Join(" ", kept));

// The copy is shallow: a field that refers to an object still refers to the same one.
var bag = new Bag { Items = new List<int>(), Size = 1 };
Bag second = bag;
second.Items.Add(5);
second.Size++;
Console.WriteLine($"{bag.Items.Count} {bag.Size} {second.Size} {default(Bag).Items == null}");

Point chosen = kept.Count > 0 ? a : b;
chosen.X = 99;
(kept.Count > 0 ? a : b).Move(50);
Console.WriteLine($"{a} {chosen}");

struct Point
{
    public int X, Y;
    public Point(int x, int y) { X = x; Y = y; }
    public void Move(int by) { X += by; Y += by; }
    public override string ToString() => $"({X},{Y})";
}

struct Line
{
    public Point From, To;
    public override string ToString() => From + "-" + To;
}

struct Bag
{
    public List<int> Items;
    public int Size;
}

class Holder
{
    public static Point Shared;
    public Point Field;
    public Line Line;
}

// A local of each kind, for source_names_test.c.
var point = new Point { X = 5, Y = 6 };
var pair = (Count: 1, Name: "a");
int? some = 3, none = null;
ulong huge = ulong.MaxValue;
uint large = uint.MaxValue;
float tenth = 0.1f;
decimal small = -0.050m, most = decimal.MaxValue;
Color color = Color.Blue, noColor = (Color)7;
Access access = Access.Read | Access.Write, noAccess = (Access)9;
object boxedPoint = point, boxedColor = color, boxedFloat = tenth;
Person pupil = new Pupil("Ann", 3);
Action stop = Lib.Stop;
var numbers = Lib.Numbers(3).GetEnumerator();
numbers.MoveNext();
numbers.MoveNext();
var shape = new Shape { Line = new Line { To = point }, Color = Color.Green };
var points = new[] { point, default };
var error = new ArgumentException("bad", "name");
Lib.mine = 4;
Lib.gate = new object();
stop();
var later = point;

struct Point { public int X, Y; }
struct Line { public Point From, To; }
class Shape { public Line Line; public Color Color; }
enum Color { Red, Green, Blue }
[Flags] enum Access { None = 0, Read = 1, Write = 2 }
record Person(string Name);
record Pupil(string Name, int Year) : Person(Name);

static class Lib
{
    [ThreadStatic] public static int mine, unused;
    [ThreadStatic] public static object gate;

    public static void Stop() { }

    public static IEnumerable<int> Numbers(int count)
    {
        for (int i = 0; i < count; i++) yield return i;
    }
}

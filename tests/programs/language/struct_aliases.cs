// Less usual ways to reach a struct, none of which may share its storage or lose a change to it.
var spot = new Spot();
Bump(ref spot.X, spot = new Spot { X = 5 });
Console.WriteLine(spot.X);
Peek(in spot, spot = new Spot { X = 9 });

spot = new Spot { X = 1, Y = 2 };
FlipCopy(spot, out spot);
Console.WriteLine($"{spot.X} {spot.Y}");
FlipInPlace(in spot, out spot);
Console.WriteLine($"{spot.X} {spot.Y}");

// Each of these expressions gives a copy.
Spot origin = default;
Spot? absent = null, present = origin;
Spot a = absent ?? origin, b = present ?? origin, c = args.Length switch { _ => origin };
var (d, e) = (origin, origin);
absent ??= origin;
a.X = b.X = c.X = d.X = 7;
origin.Y = 8;
Console.WriteLine($"{origin.X} {present.Value.X} {e.X} {absent.Value.Y}");

Spot late;
void Start() => late = new Spot { X = 3 };
void Step() => late.Move();
Start();
Step();
var movers = new List<Func<int>>();
foreach (object boxed in new object[] { late, late })
    if (boxed is Spot found) movers.Add(() => ++found.X);
Console.WriteLine($"{late.X} {movers[0]()} {movers[0]()} {movers[1]()}");

Slot<(Spot Place, int)>.Value.Place.Move();
var kept = Slot<(Spot, int)>.Value;
Slot<(Spot, int)>.Value = default;
Console.WriteLine($"{kept.Item1.X} {Slot<(Spot, int)>.Value.Item1.X}");

var sprite = new Sprite();
Sprite clone = sprite.Clone();
clone.Place.Move();
Console.WriteLine($"{sprite.SeenByBase} {sprite.Place.X} {clone.Place.X}");

var spots = new Spot[1];
((IMovable)((Array)spots).GetValue(0)).Move();
foreach (IMovable movable in spots) movable.Move();
Console.WriteLine($"{spots[0].X} {MoveTwice(spots[0])}");
object untyped = spots;
Console.WriteLine($"{untyped is object[]} {untyped is IMovable[]} {(object)new int?[1] is object[]}");

static void Bump(ref int value, Spot unused) => value++;
static void Peek(in Spot seen, Spot unused) => Console.WriteLine(seen.X);
static void FlipCopy(Spot from, out Spot to) { to.X = from.Y; to.Y = from.X; }
static void FlipInPlace(in Spot from, out Spot to) { to.X = from.Y; to.Y = from.X; }
static object MoveTwice<T>(T item) where T : IMovable { item?.Move(); item?.Move(); return item; }

interface IMovable { void Move(); }

struct Spot : IMovable
{
    public int X, Y;
    public void Move() => X++;
    public override string ToString() => $"({X},{Y})";
}

static class Slot<T> { public static T Value; }

abstract class Actor
{
    public readonly int SeenByBase;
    protected Actor() => SeenByBase = Advance();
    protected abstract int Advance();
}

// Its struct fields exist before the base constructor runs.
class Sprite : Actor
{
    public Spot Place;
    readonly Spot speed = new Spot { X = 3 };
    protected override int Advance() => Place.X += speed.X;
    public Sprite Clone() => (Sprite)MemberwiseClone();
}

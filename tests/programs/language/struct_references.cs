// A struct that is passed by ref, out or in is the caller's own variable. One passed by value is a copy.
var p = new Pair(1, 2);
ByValue(p);
Console.WriteLine(p);
ByRef(ref p);
Console.WriteLine(p);
Replace(ref p);
Console.WriteLine(p);
Make(out p);
Make(out Pair made);
Make(out _);
MakeInPieces(out var pieces);
Console.WriteLine($"{p} {made} {pieces}");

Aliased(ref p, ref p);
Watch(in p, ref p);
Watch(p, ref p);
Watch(new Pair(0, 0), ref p);
Console.WriteLine($"{BumpCopy(in p)} {p}");

Swap(ref p.A, ref p.B);
Swap(ref p, ref made);
Swap(ref p, ref p);
Console.WriteLine($"{p} {made}");

var array = new[] { new Pair(1, 1), new Pair(2, 2) };
ByRef(ref array[0]);
Swap(ref array[0], ref array[1]);
Swap(ref array[0].A, ref array[1].B);
Console.WriteLine(string.Join(" ", array));

// A reference to a field still names that field after the whole struct has been assigned.
var box = new Box();
WriteAfter(ref box.Value.A, () => box.Value = new Pair(30, 40));
Console.WriteLine(box.Value);
WriteAfter(ref array[1].B, () => array[1] = default);
Console.WriteLine(array[1]);
WriteAfter(ref array[1].B, () => Array.Clear(array));
Console.WriteLine(string.Join(" ", array));
WriteAfter(ref Box.Shared.A, () => Box.Shared = new Pair(5, 6));
Console.WriteLine(Box.Shared);
WriteAfter(ref p.B, () => p = new Pair(70, 80));
Console.WriteLine(p);

Interlocked.Increment(ref box.Value.B);
Interlocked.Add(ref array[0].A, 5);
Console.WriteLine($"{Interlocked.CompareExchange(ref p.A, 1, 70)} {p} {box.Value} {array[0]}");
Console.WriteLine($"{int.TryParse("12", out p.B)} {p}");

p.PassSelf();
Console.WriteLine(p);
try { ByRef(ref array[2]); }
catch (IndexOutOfRangeException) { Console.WriteLine("out of range"); }
try { box = null; ByRef(ref box.Value); }
catch (NullReferenceException) { Console.WriteLine("null"); }

static void ByValue(Pair pair) { pair.A = 100; pair.Bump(); }
static void ByRef(ref Pair pair) { pair.A += 10; pair.Bump(); }
static void Replace(ref Pair pair) => pair = new Pair(pair.B, pair.A);
static void Make(out Pair pair) => pair = new Pair(3, 4);
static void MakeInPieces(out Pair pair) { pair.A = 5; pair.B = 6; }
static int BumpCopy(in Pair pair) { pair.Bump(); return pair.B; }
static void Swap<T>(ref T left, ref T right) { T held = left; left = right; right = held; }

static void Aliased(ref Pair first, ref Pair second)
{
    first = new Pair(8, 9);
    second.A++;
    Console.WriteLine($"{first} {second}");
}

static void Watch(in Pair seen, ref Pair changed)
{
    int before = seen.A;
    changed.A++;
    Console.WriteLine($"{before} {seen.A}");
}

static void WriteAfter(ref int place, Action first)
{
    first();
    place += 1000;
}

struct Pair(int a, int b)
{
    public int A = a, B = b;
    public void Bump() => B++;
    public void PassSelf() => Negate(ref this);
    static void Negate(ref Pair pair) => pair = new Pair(-pair.A, -pair.B);
    public override string ToString() => $"<{A} {B}>";
}

class Box
{
    public static Pair Shared;
    public Pair Value;
}

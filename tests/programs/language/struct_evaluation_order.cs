// A struct is copied at the moment it is evaluated, even if a later operand changes the variable.
var v = new Cell { N = 1 };
Show(v, v.Bump(), v);
Show(v, (v = new Cell { N = 10 }).N, v);
Show(last: v, middle: v.Bump(), first: v);
Console.WriteLine((v + v.Bumped()).N);
Console.WriteLine($"{v} {v.Bump()} {v}");
Console.WriteLine(string.Format("{0} {1} {2}", v, v.Bump(), v));
Console.WriteLine((v, v.Bump(), v));
Console.WriteLine(string.Join(" ", new[] { v, v.Bumped(), v }));
Console.WriteLine(v == v.Bumped());

// The receiver of a call is the variable itself, so it sees what the arguments did to it.
v.N = 1;
Console.WriteLine(v.Plus(v.Bump()));
Console.WriteLine(v.Plus((v = new Cell { N = 100 }).N));
v.Absorb(v);
Console.WriteLine(v);

v.N = 1;
v += v.Bumped();
Console.WriteLine(v);
v.N += v.Bump();
Console.WriteLine(v);
Cell old = v++;
Cell fresh = ++v;
fresh.N *= 2;
Console.WriteLine($"{old} {fresh} {v}");
v = v++;
Console.WriteLine(v);
v.N = (v = new Cell { N = 3 }).N + 1;
Console.WriteLine(v);

var cells = new Cell[3];
int i = 0;
cells[i++].N += 5;
cells[i++]++;
cells[i].Property += ++i;
Console.WriteLine($"{string.Join(" ", cells)} {i}");
Cell[] original = cells;
cells[0].N = (cells = new Cell[3]).Length;
Console.WriteLine($"{original[0]} {cells[0]}");

var keeper = new Keeper();
Cell result = keeper.Value = v;
result.N = -1;
Console.WriteLine($"{keeper.Value} {v} {result}");
keeper.Value++;
Console.WriteLine($"{keeper.Value} {keeper.ReturnThenChange()} {keeper.Stored}");
Console.WriteLine(ReturnLocalThenChange());
Show(keeper.Stored, keeper.Reset(), keeper.Stored);

Console.WriteLine(v switch { _ when v.Bump() < 0 => "never", var seen => $"{seen} {v}" });

static void Show(Cell first, int middle, Cell last) => Console.WriteLine($"{first} {middle} {last}");

static Cell ReturnLocalThenChange()
{
    var cell = new Cell { N = 1 };
    try { return cell; }
    finally { cell.N = 2; }
}

struct Cell
{
    public int N;
    public int Property { get => N; set => N = value; }
    public int Bump() => ++N;
    public Cell Bumped() { N++; return this; }
    public int Plus(int more) => N + more;
    public void Absorb(Cell other) { N++; N += other.N; }
    public static Cell operator +(Cell a, Cell b) { a.N += b.N; return a; }
    public static Cell operator ++(Cell a) { a.N++; return a; }
    public static bool operator ==(Cell a, Cell b) => a.N == b.N;
    public static bool operator !=(Cell a, Cell b) => a.N != b.N;
    public override bool Equals(object other) => other is Cell cell && cell == this;
    public override int GetHashCode() => N;
    public override string ToString() => "#" + N;
}

class Keeper
{
    public Cell Stored;
    public Cell Value { get => Stored; set { value.N += 1000; Stored = value; } }
    public int Reset() => Stored.N = 0;

    public Cell ReturnThenChange()
    {
        try { return Stored; }
        finally { Stored.N = 77; }
    }
}

// A generic class keeps value types unboxed, with its own defaults and statics for each argument.
enum Phase { Solid, Liquid }

class Cell<T>
{
    public static int Made;
    public static readonly object Gate = new object();
    static Cell() { Console.WriteLine("init " + typeof(T).Name); }

    public T Value;
    public Cell() { Made++; }
    public Cell(T value) : this() { Value = value; }
    public bool IsNull => Value == null;
    public bool Same(T other) => Value.Equals(other);
    public bool Accepts(object o) => o is T;
    public T From(object o) => (T)o;
    public T OrDefault(object o) => o is T found ? found : default;
    public object Boxed() => Value;
    public T[] Repeat(int n) { var all = new T[n]; all[0] = Value; return all; }
    public void Swap(ref T other) { T old = Value; Value = other; other = old; }
    public string Which(T x) => "T";
    public string Which(int x) => "int";
    public string Inside() => Kind(Value);
    static string Kind(object o) => "object";
    static string Kind(long n) => "long";
    public override string ToString() => "<" + Value + ">";
}

class Pair<A, B> : Cell<B>
{
    public A First;
    public Pair<B, A> Flip() => new Pair<B, A> { First = Value, Value = First };
    public override string ToString() => $"{First}{base.ToString()}";
}

class Program
{
    static void Main()
    {
        var i = new Cell<int>(5);
        var l = new Cell<long>(5);
        var d = new Cell<double>();
        var s = new Cell<string>();
        var p = new Cell<Phase>();
        var b = new Cell<bool>();
        var o = new Cell<object>(5);
        Console.WriteLine($"{i}{l}{d}{s}{p}{b}{o} {new Cell<int>().IsNull} {s.IsNull} {p.IsNull}");
        Console.WriteLine($"{Cell<int>.Made} {Cell<long>.Made} {Cell<string>.Gate == Cell<object>.Gate}");
        Console.WriteLine($"{i.Same(5)} {l.Same(5)} {o.Same(5L)} {p.Same(Phase.Solid)} {d.Same(0)}");
        Console.WriteLine($"{i.Accepts(1)} {l.Accepts(1)} {p.Accepts(1)} {s.Accepts(null)} {o.Accepts(1)}");
        Console.WriteLine($"{i.From(8) + 1} {d.OrDefault(1)} {d.OrDefault(1.5)} {i.Boxed() == i.Boxed()} {o.Boxed() == o.Boxed()}");
        Console.WriteLine(string.Join(",", l.Repeat(3)) + " " + string.Join(",", p.Repeat(2)));
        Console.WriteLine($"{i.Which(1)} {l.Which(1)} {l.Which(1L)} {l.Inside()}");
        try { l.From(1); } catch (InvalidCastException) { Console.WriteLine("an int is no long"); }

        double other = 2.5;
        d.Swap(ref other);
        d.Value *= 3;
        Interlocked.Increment(ref i.Value);
        Console.WriteLine($"{d} {other} {i}");

        var pair = new Pair<int, string> { First = 1, Value = "one" };
        object flipped = pair.Flip();
        Console.WriteLine($"{pair} {flipped} {flipped is Cell<int>} {flipped is Cell<string>} {flipped is Pair<string, int>}");
        Cell<Cell<int>> nested = new Cell<Cell<int>>(i);
        Console.WriteLine(nested + " " + (nested.Value.Value >> 1) + " " + nested.GetType().Name);
    }
}

// Constructors, field initializers and default values of structs, and assignment to `this`.
Console.WriteLine($"{new Seeded()} {default(Seeded)} {new Seeded(3)} {new Seeded("x")} {new Seeded(true)}");
Console.WriteLine($"{(new Seeded[1])[0]} {new Outer().Inner} {Create<Seeded>()} {Blank<Seeded>()}");
Console.WriteLine($"{new Seeded { Extra = 4 }} {new Seeded(1) with { Extra = 2 }}");
Console.WriteLine(Optional());

var mixed = new Mixed(1);
Console.WriteLine($"{mixed.Number} {mixed.Big} {mixed.Real} {mixed.Flag} {mixed.Text == null} {mixed.Maybe == null}");
Console.WriteLine($"{(int)mixed.Letter} {mixed.Money} {mixed.Day} {mixed.Pair} {mixed.Inner}");

var span = new Interval(1, 5);
Interval copy = span;
span.Flip();
Console.WriteLine($"{span} {copy}");
Console.WriteLine($"{span.Take()} {span}");
span.CopyFrom(copy);
copy.Low = 100;
Console.WriteLine($"{span} {span.Widened()} {span} {new Interval(7)}");

// The new value is complete before it replaces the old one.
span = new Interval(span.High, span.Low);
Console.WriteLine(span);
span = new Interval { Low = span.High, High = span.Low };
Console.WriteLine(span);
span = new Interval(ref span);
Console.WriteLine(span);
try { span = new Interval(42, -1); }
catch (ArgumentException) { Console.WriteLine("still " + span); }

var frame = new Frame { Width = { Low = 1, High = 2 }, Height = span };
span.Low = 0;
Console.WriteLine($"{frame.Width} {frame.Height}");

Console.WriteLine("before the static constructor");
Console.WriteLine(Origin.Zero.Value + Origin.One.Value);
Console.WriteLine($"{new Empty().Equals(default(Empty))} {new Empty()}");
default(Announced).Speak();

static T Create<T>() where T : new() => new T();
static T Blank<T>() => default;
static string Optional(Seeded seeded = default, Interval interval = new Interval()) => $"{seeded} {interval}";

struct Seeded
{
    public int Seed = 7;
    public int Extra { get; set; }
    public Seeded() { Extra = 1; }
    public Seeded(int extra) { Extra = extra; }
    public Seeded(string text) : this() { Seed += text.Length; }
    public Seeded(bool reset) { if (reset) this = default; }
    public override string ToString() => $"{Seed}/{Extra}";
}

class Outer
{
    public Seeded Inner;
}

struct Mixed
{
    public int Number;
    public long Big;
    public double Real;
    public bool Flag;
    public char Letter;
    public string Text;
    public int? Maybe;
    public decimal Money;
    public DayOfWeek Day;
    public (int, string) Pair;
    public Seeded Inner;
    public Mixed(int number) { Number = number; }
}

struct Interval
{
    public int Low, High;

    public Interval(int low, int high)
    {
        Low = low;
        High = high >= 0 ? high : throw new ArgumentException();
    }

    public Interval(int both) { this = new Interval(both, both); High++; }
    public Interval(ref Interval source) { Low = source.High; High = source.Low; }
    public void Flip() => this = new Interval(High, Low);
    public void CopyFrom(Interval source) => this = source;
    public Interval Take() { Interval old = this; this = default; return old; }
    public Interval Widened() { var wider = this; wider.High += 10; return wider; }
    public override string ToString() => $"[{Low},{High}]";
}

struct Frame
{
    public Interval Width, Height;
}

struct Origin
{
    public static readonly Origin Zero, One = new Origin { Value = 1 };
    public int Value;
    static Origin() => Console.WriteLine("static constructor");
}

struct Announced
{
    static Announced() => Console.WriteLine("before the first method");
    public void Speak() => Console.WriteLine("method");
}

struct Empty { }

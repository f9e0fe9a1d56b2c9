// The structs and records that the cases use.
struct Point : IShape
{
    public int X;
    public long Y;

    public Point(int x, long y) => (X, Y) = (x, y);

    public int Twice { get => X * 2; set => X = value / 2; }
    public long Area => X * Y;

    public int Bump() => ++X;
    string IShape.Name() => "point";
    public void Deconstruct(out int x, out long y) => (x, y) = (X, Y);
    public override string ToString() => $"<{X},{Y}>";

    public Point Moved(int distance)
    {
        Point moved = this;
        moved.Y += distance;
        return moved;
    }

    public Point Next()
    {
        X++;
        return this;
    }

    public int Reset(Point other)
    {
        int old = X;
        this = other;
        return old;
    }
}

struct Line
{
    public Point From, To;

    public Line Reversed() => new Line { From = To, To = From };
    public override string ToString() => $"{From}-{To}";
}

readonly struct Money(long cents) : IComparable<Money>
{
    public long Cents { get; } = cents;

    static T Called<T>(string name, T result)
    {
        Program.Note(name);
        return result;
    }

    public static Money operator +(Money a, Money b) => Called("+", new Money(a.Cents + b.Cents));
    public static Money operator -(Money a, Money b) => Called("-", new Money(a.Cents - b.Cents));
    public static Money operator *(Money a, int times) => Called("*", new Money(a.Cents * times));
    public static Money operator -(Money a) => Called("neg", new Money(-a.Cents));
    public static Money operator ++(Money a) => Called("++", new Money(a.Cents + 1));
    public static bool operator ==(Money a, Money b) => Called("==", a.Cents == b.Cents);
    public static bool operator !=(Money a, Money b) => Called("!=", a.Cents != b.Cents);
    public static bool operator <(Money a, Money b) => Called("<", a.Cents < b.Cents);
    public static bool operator >(Money a, Money b) => Called(">", a.Cents > b.Cents);
    public static implicit operator Money(int whole) => Called("int", new Money(whole * 100L));
    public static explicit operator Money(double x) => Called("double", new Money((long)(x * 100)));
    public static explicit operator long(Money a) => Called("long", a.Cents);

    public int CompareTo(Money other) => Cents.CompareTo(other.Cents);
    public override bool Equals(object other) => other is Money money && money.Cents == Cents;
    public override int GetHashCode() => (int)Cents;
    public override string ToString() => $"{Cents}c";
}

struct Token(int id) : IDisposable
{
    public void Dispose() => Program.Note($"~t{id++}");
}

// It can be enumerated because it has these members, with no interface.
struct Countdown(int left)
{
    public Countdown GetEnumerator() => this;
    public bool MoveNext() => left-- > 0;
    public int Current => left;
}

record struct Size(int Width, double Height);

record Item(string Name, int Count)
{
    public Point At { get; init; }
}

record Priced(string Name, int Count, decimal Price) : Item(Name, Count);

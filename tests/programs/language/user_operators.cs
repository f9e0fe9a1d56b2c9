// Operators and conversions that a program declares, with the standard conversions before and after them.
Fraction half = new(1, 2), third = new(1, 3);
Console.WriteLine($"{half + third} {half - third} {half * 3} {2 * third} {-half} {half + third * half} {~third}");
Console.WriteLine($"{half < third} {half > third} {half == new Fraction(2, 4)} {half != 1} {half << 2} {!half}");
Fraction sum = 0;
sum += half;
sum *= (byte)3;
Console.WriteLine($"{sum++} {sum} {++sum} {(double)sum} {(float)sum} {(Fraction)'a'} {(Fraction)7L} {(Fraction)2.9}");
Fraction? maybe = half, none = null;
int? noNumber = null;
Fraction? lifted = noNumber;
Console.WriteLine($"{maybe + third} [{none + third}] {maybe > third} {none < third} {none == null} [{-none}]");
Console.WriteLine($"{(double?)maybe} [{(double?)none}] [{lifted}] {none ?? 5} {(half > third ? 1 : third)}");
Fraction[] parts = { 1, half, 3 };
parts[1]++;
Console.WriteLine(parts.Aggregate((a, b) => a + b));

Metres length = 5;
double plain = length;
Console.WriteLine($"{plain} {length + 1} {length * length} {Math.Sqrt(length + 4)} {(int)length} {length > 4}");
Feet feet = length;
Console.WriteLine($"{feet.Value} {((Metres)feet).Value} {(object)length is double}");
foreach (Metres each in new[] { 1.5, 2.5 }) Console.Write(each.Value + " ");
Console.WriteLine($"{Calls.Take(length)} {Calls.Take(1.0)} {Calls.Take(feet)}");

// `++` on a class makes a new object, and an operator is chosen from the declared types.
Label label = "a", before = label++;
Label special = new Special("s");
Console.WriteLine($"{before.Text} {label.Text} {(special + label).Text} {((Special)special + label).Text}");
Console.WriteLine($"{label == "a+"} {(object)label == (object)(Label)"a+"} {label == null} {label is null}");
Label missing = null;
Console.WriteLine($"{missing == null} {(missing ?? "fallback").Text} {(label + "text").Text}");

Verdict yes = new(true), no = new(false);
Console.WriteLine((no && yes) ? "taken" : "not taken");
Console.WriteLine((yes && no) ? "taken" : "not taken");
Console.WriteLine((yes || no) ? "taken" : "not taken");
if (no || yes) Console.WriteLine("taken");

readonly struct Fraction
{
    readonly int top, bottom;

    public Fraction(int top, int bottom)
    {
        int a = Math.Abs(top), b = bottom;
        while (b != 0) (a, b) = (b, a % b);
        (this.top, this.bottom) = (top / a, bottom / a);
    }

    public static implicit operator Fraction(int whole) => new(whole, 1);
    public static explicit operator double(Fraction f) => (double)f.top / f.bottom;
    public static Fraction operator +(Fraction a, Fraction b) =>
        new(a.top * b.bottom + b.top * a.bottom, a.bottom * b.bottom);
    public static Fraction operator -(Fraction a) => new(-a.top, a.bottom);
    public static Fraction operator -(Fraction a, Fraction b) => a + -b;
    public static Fraction operator *(in Fraction a, in Fraction b) => new(a.top * b.top, a.bottom * b.bottom);
    public static Fraction operator ~(Fraction a) => new(a.bottom, a.top);
    public static Fraction operator <<(Fraction a, int bits) => new(a.top << bits, a.bottom);
    public static Fraction operator ++(Fraction a) => a + 1;
    public static bool operator !(Fraction a) => a.top == 0;
    public static bool operator <(Fraction a, Fraction b) => (a - b).top < 0;
    public static bool operator >(Fraction a, Fraction b) => b < a;
    public static bool operator ==(Fraction a, Fraction b) => a.Equals(b);
    public static bool operator !=(Fraction a, Fraction b) => !(a == b);
    public override string ToString() => bottom == 1 ? $"{top}" : $"{top}/{bottom}";
}

record struct Metres(double Value)
{
    public static implicit operator Metres(double value) => new(value);
    public static implicit operator double(Metres metres) => metres.Value;
}

record struct Feet(double Value)
{
    public static implicit operator Feet(Metres metres) => new(metres.Value * 3.25);
    public static explicit operator Metres(Feet feet) => new(feet.Value / 3.25);
}

static class Calls
{
    public static string Take(double value) => "double";
    public static string Take(Feet value) => "feet";
    public static string Take(Metres value) => "metres";
}

class Label(string text)
{
    public string Text => text;
    public static implicit operator Label(string text) => new(text);
    public static Label operator ++(Label label) => label.Text + "+";
    public static Label operator +(Label a, Label b) => a.Text + "&" + b.Text;
    public static bool operator ==(Label a, Label b) => a?.Text == b?.Text;
    public static bool operator !=(Label a, Label b) => !(a == b);
}

class Special(string text) : Label(text)
{
    public static Label operator +(Special a, Label b) => "special";
}

class Verdict(bool holds)
{
    bool Holds => holds;
    public static bool operator true(Verdict v) { Console.Write("true? "); return v.Holds; }
    public static bool operator false(Verdict v) { Console.Write("false? "); return !v.Holds; }
    public static Verdict operator &(Verdict a, Verdict b) { Console.Write("& "); return new(a.Holds & b.Holds); }
    public static Verdict operator |(Verdict a, Verdict b) { Console.Write("| "); return new(a.Holds | b.Holds); }
}

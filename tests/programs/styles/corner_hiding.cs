// A hidden member is chosen by the static type, and new virtual starts a separate chain of overrides.
class A
{
    public string Field = "A.Field";
    public const int Rank = 1;
    public static string Shared() => "A.Shared";
    public string Plain() => "A.Plain";
    public virtual string Chain() => "A.Chain";
    public virtual string Label => "A.Label";
    public string Guarded() => "A.Guarded";
    public string FromA() => Field + " " + Chain() + " " + Plain();
    public class Part { public override string ToString() => "A.Part"; }
}

class B : A
{
    public new int Field = 2;
    public new const int Rank = A.Rank + 1;
    new public static string Shared() => "B.Shared";
    public new string Plain() => "B.Plain over " + base.Plain();
    public override string Chain() => "B.Chain";
    public string Label = "B.Label, a field";
    private new string Guarded() => "B.Guarded";
    public string FromB() => Field + " " + base.Field + " " + Guarded() + " " + new Part();
    public new class Part { public override string ToString() => "B.Part"; }
}

class C : B
{
    public new virtual string Chain() => "C.Chain";
    public new string ToString() => "C.ToString";
}

class D : C
{
    public override string Chain() => "D.Chain over " + base.Chain();
    public Func<string> Inherited() => base.Chain;
}

class Program
{
    static string name = "static field";

    class Nested
    {
        public static string Read() => name;
    }

    static void Main()
    {
        D d = new D();
        C c = d;
        B b = d;
        A a = d;
        Console.WriteLine($"{a.Chain()}; {b.Chain()}; {c.Chain()}; {d.Inherited()()}");
        Console.WriteLine($"{a.Field}; {b.Field + 1}; {((A)d).Field}; {a.Label}; {d.Label}");
        Console.WriteLine($"{a.Plain()}; {d.Plain()}; {b.Guarded()}");
        Console.WriteLine($"{A.Shared()}; {D.Shared()}; {A.Rank}; {D.Rank}; {new D.Part()}; {new A.Part()}");
        Console.WriteLine(d.FromA() + "; " + d.FromB());
        Console.WriteLine(d.ToString() + "; " + b.ToString() + "; " + d);

        Func<string> bound = a.Chain;
        a = new A();
        string name = "local";
        Console.WriteLine($"{bound()}; {name}; {Program.name}; {Nested.Read()}");
    }
}

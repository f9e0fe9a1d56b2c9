// Overload resolution picks the closest conversion, the most derived class and the fewest defaults.
enum Color { Red, Green }
class Animal { }
class Dog : Animal { }

class Parent
{
    public string Pick(int x) => "Parent int";
    public virtual string Over(int x) => "Parent.Over int";
    public virtual string Default(int x = 1) => "Parent " + x;
}

class Child : Parent
{
    public string Pick(double x) => "Child double";
    public override string Over(int x) => "Child.Over int";
    public string Over(object x) => "Child.Over object";
    public override string Default(int x = 2) => "Child " + x;
}

class Program
{
    static string A(long x) => "long";
    static string A(double x) => "double";
    static string A(object x) => "object";
    static string B(object x) => "object";
    static string B(string x) => "string";
    static string C(Animal x) => "Animal";
    static string C(Dog x) => "Dog";
    static string C(object x) => "object";
    static string D(int x) => "one";
    static string D(int x, int y = 0) => "two";
    static string D(long x, long y = 0, string z = "z") => "three " + z;
    static string E(int x) => "value";
    static string E(ref int x) => "ref";
    static string E(out long x) { x = 1; return "out"; }
    static string F(int x, double y) => "int double";
    static string F(double x, double y) => "double double";
    static string G(Action f) => "Action";
    static string G(Func<int> f) => "Func<int>";
    static string H(Func<long> f) => "Func<long>";
    static string H(Func<string> f) => "Func<string>";
    static string I(Color c) => "Color";
    static string I(object o) => "object";
    static string J(int x) => "int";
    static string J(long x) => "long";

    static void Main()
    {
        int i = 0;
        Animal pet = new Dog();
        Console.WriteLine($"{A(1)} {A('c')} {A(1L)} {A(1.0)} {A(true)} {A(Color.Red)} {A(null)}");
        Console.WriteLine($"{B(null)} {B("s")} {B((object)"s")} {B('c')}");
        Console.WriteLine($"{C(pet)} {C(new Dog())} {C(null)} {C(pet as Dog)} {C(new Dog[0])}");
        Console.WriteLine($"{D(1)}, {D(1, 2)}, {D(1L)}, {D(1, 2L)}, {D('a', 'b', null)}");
        Console.WriteLine($"{E(i)} {E(ref i)} {E(out long l)} {E(out _)} {E(out var v)}");
        Console.WriteLine($"{F(1, 1)}, {F(1L, 1)}, {F('a', 'b')}");
        Console.WriteLine($"{G(() => { })} {G(() => 1)} {G(() => i++)} {G(() => { i++; })} {G(() => Console.Write(""))}");
        Console.WriteLine($"{H(() => 1)} {H(() => null)} {H(() => "s" + i)}");
        Console.WriteLine($"{I(Color.Green)} {I(1)} {J('a')} {J(i + l)} {J(-2147483648)} {J(1 << 40)}");
        var child = new Child();
        Parent parent = child;
        Console.WriteLine($"{child.Pick(1)}, {parent.Pick(1)}, {child.Over(1)}, {parent.Over(1)}");
        Console.WriteLine($"{child.Default()}, {parent.Default()}");
    }
}

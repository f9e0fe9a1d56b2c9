// Generic methods that are virtual, abstract or in an interface, and the statics of generic classes.
Printer[] printers = { new Printer(), new Bracketed(), new Tagged<int>(), new Tagged<string>(), new Hiding() };
foreach (Printer printer in printers)
    Console.WriteLine($"{printer.Print(1)} {printer.Print("s")} {printer.Print((1, 'c'))} {printer.Twice(2.5)}");
Func<long, string> bound = printers[2].Print;
Console.WriteLine($"{bound(7)} {printers[1].PrintAny<int>(null)} {printers[1].PrintAny<int>(3)}");

Expr tree = new Add(new Number(1), new Add(new Number(2), new Number(3)));
Console.WriteLine($"{tree.Accept(new Evaluator())} {tree.Accept(new Writer())}");

IMapper<int> one = new Single<int>(20);
IMapper<int> none = new Nothing<int>();
Console.WriteLine($"{one.Map(n => n + 0.5).Map(d => $"<{d}>")} {none.Map(n => "x").Map(s => s.Length)}");

Registry<int>.Count++;
Registry<int>.Count++;
Registry<string>.Count++;
Registry<object>.Count += 5;
Touch<List<int>>();
Touch<int>();
Console.WriteLine($"{Registry<int>.Count} {Registry<string>.Count} {Registry<List<int>>.Count}");
Registry<int>.Entry<char>.Count = 4;
Console.WriteLine($"{Registry<int>.Entry<char>.Count} {Registry<string>.Entry<char>.Count} {IntRegistry.Count}");
Console.WriteLine(new Registry<int>.Entry<string[]>());
Console.WriteLine($"{typeof(Registry<int>) == typeof(Registry<long>)} {typeof(Registry<int>).Name}");

static void Touch<T>() => Registry<T>.Count += 10;

class Printer
{
    public virtual string Print<T>(T item) => $"{typeof(T).Name}:{item}";
    public virtual string PrintAny<T>(T? item) where T : struct => "any";
    public string Twice<T>(T item) => Print(new[] { item, item }.Length) + Print(item);
}

class Bracketed : Printer
{
    public override string Print<U>(U item) => "[" + base.Print(item) + "]";
    public override string PrintAny<T>(T? item) => item.HasValue ? Print(item.Value) : "[]";
}

class Tagged<TTag> : Bracketed
{
    public sealed override string Print<T>(T item) => typeof(TTag).Name + base.Print<T>(item);
}

class Hiding : Bracketed
{
    public new virtual string Print<T>(T item) => "hidden";
}

interface IVisitor<R>
{
    R Visit(Number number);
    R Visit(Add add);
}

abstract class Expr { public abstract R Accept<R>(IVisitor<R> visitor); }

class Number(int value) : Expr
{
    public int Value => value;
    public override R Accept<R>(IVisitor<R> visitor) => visitor.Visit(this);
}

class Add(Expr left, Expr right) : Expr
{
    public Expr Left => left;
    public Expr Right => right;
    public override R Accept<R>(IVisitor<R> visitor) => visitor.Visit(this);
}

class Evaluator : IVisitor<int>
{
    public int Visit(Number number) => number.Value;
    public int Visit(Add add) => add.Left.Accept(this) + add.Right.Accept(this);
}

class Writer : IVisitor<string>
{
    public string Visit(Number number) => number.Value.ToString();
    public string Visit(Add add) => $"({add.Left.Accept(this)}+{add.Right.Accept(this)})";
}

interface IMapper<T> { IMapper<R> Map<R>(Func<T, R> change); }

struct Single<T>(T value) : IMapper<T>
{
    public IMapper<R> Map<R>(Func<T, R> change) => new Single<R>(change(value));
    public override string ToString() => "just " + value;
}

class Nothing<T> : IMapper<T>
{
    IMapper<R> IMapper<T>.Map<R>(Func<T, R> change) => new Nothing<R>();
}

class Registry<T>
{
    public static int Count;
    static Registry() => Console.WriteLine("registry of " + typeof(T).Name);
    public class Entry<U> { public static int Count; }
}

class IntRegistry : Registry<int> { }

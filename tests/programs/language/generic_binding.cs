// A generic method is bound once, from its constraints. The type arguments change no choice of member or operator.
Console.WriteLine($"{Calls.Pick(1)} {Calls.Pick("s")} {Calls.Forward(1)} {Calls.Forward("s")}");
string built = new string('a', 2);
Console.WriteLine($"{built == "aa"} {SameObject(built, "aa")} {AreEqual(built, "aa")}");
Console.WriteLine($"{NameOf(new Derived())} {new Derived().Name()} {VirtualNameOf(new Derived())}");
Console.WriteLine($"{SameBase(new Derived(), new Derived())} {new Derived() == new Derived()}");
Console.WriteLine($"{Close(new Door())} {new Door().Close()}");
Console.WriteLine($"{new Shelf<int>().Put(1)} {new Shelf<int>().PutAny(1)} {new Shelf<string>().Put("s")}");

Console.WriteLine($"{IsNull(0)} {IsNull<string>(null)} {IsNull<int?>(null)} {IsNull<int?>(0)} {IsNull((1, 2))}");
Console.WriteLine($"{Text(5)} {Text<string>(null)} {Text<int?>(null)} {Text(DayOfWeek.Friday)}");
Console.WriteLine($"{Kind(1)} {Kind("s")} {Kind(2.5)} {Kind<object>(3)} {Kind<int?>(4)} {Kind<string>(null)}");
Console.WriteLine($"{Blank<int>()} {Blank<bool>()} [{Blank<string>()}] [{Blank<long?>()}] {Blank<(int, double)>()}");
Console.WriteLine($"{Largest(3, 9, 4)} {Largest("a", "c", "b")} {Largest(1.5, 2)} {Largest('x', 'y')}");
Console.WriteLine($"{OrNull(5, true)} [{OrNull(5, false)}] {As<string>("s")} [{As<string>(1)}]");
Console.WriteLine($"{Upcast<Derived, Base>(new Derived()).Name()} {Upcast<int, object>(3)}");
Console.WriteLine($"{Upcast<int, IComparable>(3).CompareTo(4)} {Fresh<Derived>().Id} {Cast<int>(8)}");
try { Cast<long>(8); }
catch (InvalidCastException) { Console.WriteLine("an int is not a long"); }
try { Fresh<Faulty>(); }
catch (Exception e) { Console.WriteLine($"{e.GetType().Name} {e.InnerException.GetType().Name}"); }

Console.WriteLine(Catches<ArgumentException>(() => throw new ArgumentNullException()));
Console.WriteLine(Catches<FormatException>(() => throw new ArgumentNullException()));
Console.WriteLine(new Builder().Add("a").Add("b").Finish());

int calls = 0;
List<T> Repeat<T>(T item, int count)
{
    calls++;
    (T, U) With<U>(U other) { calls += 10; return (item, other); }
    List<T> rest = count == 1 ? new List<T>() : Repeat(With("x").Item1, With(count - 1).Item2);
    rest.Add(item);
    return rest;
}
Console.WriteLine($"{string.Concat(Repeat('z', 3))} {string.Concat(Repeat(1.5, 2))} {calls}");

static bool SameObject<T>(T a, T b) where T : class => a == b;
static bool SameBase<T>(T a, T b) where T : Base => a == b;
static bool AreEqual<T>(T a, T b) => EqualityComparer<T>.Default.Equals(a, b) && a.Equals(b);
static string NameOf<T>(T item) where T : Base => item.Name();
static string VirtualNameOf<T>(T item) where T : Base => item.VirtualName();
static string Close<T>(T item) where T : IClosable => item.Close();
static bool IsNull<T>(T item) => item == null;
static string Text<T>(T item) => item?.ToString() ?? "nothing";
static string Kind<T>(T item) => item switch { int n => "int" + n, string => "text", null => "null", _ => "other" };
static T Blank<T>() => default(T);
static T? OrNull<T>(T item, bool keep) where T : struct => keep ? item : null;
static T As<T>(object item) where T : class => item as T;
static T Cast<T>(object item) => (T)item;
static U Upcast<T, U>(T item) where T : U => item;
static T Fresh<T>() where T : Base, new() => new T { Id = 6 };

static T Largest<T>(params T[] items) where T : IComparable<T>
{
    T best = items[0];
    foreach (T item in items)
        if (item.CompareTo(best) > 0) best = item;
    return best;
}

static bool Catches<E>(Action action) where E : Exception
{
    try { action(); }
    catch (E) { return true; }
    catch (Exception) { }
    return false;
}

static class Calls
{
    public static string Pick(int value) => "int";
    public static string Pick(string value) => "string";
    public static string Pick(object value) => "object";
    public static string Forward<T>(T value) => Pick(value);
}

class Base
{
    public int Id;
    public string Name() => "base";
    public virtual string VirtualName() => "base";
}

class Derived : Base
{
    public new string Name() => "derived";
    public override string VirtualName() => "derived";
    public static bool operator ==(Derived a, Derived b) => true;
    public static bool operator !=(Derived a, Derived b) => false;
}

class Faulty : Base { public Faulty() => throw new FormatException(); }
interface IClosable { string Close(); }

struct Door : IClosable
{
    public string Close() => "public";
    string IClosable.Close() => "explicit";
}

class Shelf<T>
{
    public string Put(T item) => "T";
    public string Put(int item) => "int";
    public string PutAny(T item) => Put(item);
}

abstract class Fluent<TSelf> where TSelf : Fluent<TSelf>
{
    protected string Parts = "";
    public TSelf Add(string part) { Parts += part; return (TSelf)this; }
}

class Builder : Fluent<Builder> { public string Finish() => Parts + "."; }

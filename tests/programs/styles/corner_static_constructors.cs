// A static constructor runs once, just before the first use that needs it, after the initializers.
static class Log
{
    public static int Note(string text, int value = 0) { Console.WriteLine(text); return value; }
}

class Base
{
    public static int Shared = Log.Note("Base field", 1);
    public const int Constant = 9;
    static Base() { Log.Note("Base static"); }
    public Base() { Log.Note("Base instance"); }
    public class Inner { public static int Free() => 2; }
}

class Derived : Base
{
    static Derived() => Log.Note("Derived static");
    int mine = Log.Note("Derived initializer");
    public static void Touch() { }
}

class Ordered
{
    public static int Early = Late + 1;
    public static int Late = 10;
    public static readonly Ordered Only = new Ordered();
    public static int Last { get; } = 5;
    public readonly int Saw = Last;
    static Ordered() { Last *= 2; }
}

class Hen { public static int Value = Egg.Value + 1; static Hen() { } }
class Egg { public static int Value = Hen.Value + 10; static Egg() { } }

class Written { public static int Slot; static Written() { Slot = Log.Note("Written static", 50); } }
class ByRef { public static int Slot = 7; static ByRef() { Log.Note("ByRef static"); } }

class Broken
{
    static Broken() { Log.Note("Broken static"); throw new FormatException("bad setting"); }
    public static void Use() { }
}

class Program
{
    static Program() { Log.Note("Program static"); }

    static void Main()
    {
        Log.Note("Main");
        Derived[] none = new Derived[2];
        Log.Note($"nothing yet: {Base.Constant} {Base.Inner.Free()} {typeof(Derived).Name} {none[0] is Base}");
        Log.Note("inherited field " + Derived.Shared);
        Derived.Touch();
        new Derived();
        Log.Note($"{Ordered.Early} {Ordered.Late} {Ordered.Only.Saw} {Ordered.Last}");
        Log.Note($"{Hen.Value} {Egg.Value}");
        Written.Slot = 3;
        Log.Note($"{Written.Slot} {Interlocked.Increment(ref ByRef.Slot)}");
        for (int i = 0; i < 2; i++)
            try { Broken.Use(); }
            catch (TypeInitializationException e) { Log.Note(e.InnerException.Message); }
    }
}

// A program's own types come before the library's, and the compiler still uses the library's for its own needs.
var timer = new Timer(2);
timer.Tick();
var gate = new Lock();
lock (gate) Console.WriteLine($"{timer.Left} {Monitor.IsEntered(gate)}");

var set = new HashSet<int>();
set.Add(1);
set.Add(1);
Console.WriteLine($"{set.Count} {Enumerable.Range(1, 3)} {Convert.ToInt32("7")} {new Random().Next()}");
Console.WriteLine($"{new IDisposable().Name} {new Tuple<int, int>(1, 2).Sum} {new StringBuilder().Append("a")}");
Console.WriteLine($"{Action.Jump} {new Func<int>().Name} {Predicate.Holds} {new EventHandler().Name} {Enum.Second}");

// Arrays, loops, lambdas, interpolation and failed arithmetic do not use the program's classes.
int[] numbers = { 1, 2, Array.Length };
var three = () => 3;
foreach (int number in new List<int> { numbers.Length, three() }) Console.WriteLine($"{number:D2}");
try { Console.WriteLine(1 / (numbers.Length - 3)); }
catch (SystemException) { Console.WriteLine("the program's exception"); }
catch (Exception e) { Console.WriteLine(e.GetType().Name); }

class Timer
{
    public int Left;
    public Timer(int ticks) { Left = ticks; }
    public void Tick() { Left--; }
}

class HashSet<T>
{
    public int Count;
    public void Add(T item) { Count++; }
}

class Tuple<A, B>
{
    public int Sum;
    public Tuple(int a, int b) { Sum = a + b; }
}

class Lock { }
static class Enumerable { public static string Range(int from, int to) => from + ".." + to; }
static class Convert { public static int ToInt32(string text) => text.Length; }
static class Array { public const int Length = 9; }
static class Predicate { public static bool Holds => true; }
class Random { public int Next() => 4; }
class IDisposable { public string Name => "a class"; }
class StringBuilder { public string Append(string text) => text + text; }
class Func<T> { public string Name => "no delegate"; }
class EventHandler { public string Name => "no handler"; }
class SystemException : Exception { }
enum Action { Run, Jump }
enum Enum { First, Second }

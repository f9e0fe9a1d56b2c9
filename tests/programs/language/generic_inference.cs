// Type arguments inferred from values, lambdas and method groups, and the choice among generic overloads.
using static Methods;

Console.WriteLine($"{Common(1, 2L)} {Common(1, 2.5f)} {Common('a', 1)} {Common("s", new object())}");
Console.WriteLine($"{Common(null, "s")} {Common((byte)1, 2)} {Common(1, (int?)2)} {Common(default, 1m)}");
Console.WriteLine($"{Element(new[] { 1 })} {Element(new List<string>())} {Element("text")} {Element(new Evens())}");
Console.WriteLine(Element(new Dictionary<int, string>()));
Console.WriteLine($"{Append(new List<string>(), new object())} {Append(new[] { 1L }, 2)}");
Console.WriteLine($"{Parts((1, "s"))} {Parts((2.5, (1, 2)))} {Unwrap((short?)1)}");

Console.WriteLine($"{Result(() => 1)} {Result(() => "s")} {Result(() => { if (Yes) return 1; return 2.5; })}");
Console.WriteLine($"{Result(() => Yes ? null : "s")} {Result(Seven)} {Result(delegate { return 'c'; })}");
Console.WriteLine(Chain("12", text => text.Length, length => length / 4.0));
Console.WriteLine(Chain("12", int.Parse, Half));
Console.WriteLine(Chain(3L, Identity, Half));
Console.WriteLine(Chain(2, n => Chain(n, m => m + n, m => new[] { m }), array => array[0] + "!"));
Console.WriteLine(Argument((string text) => { }));
Console.WriteLine(Fold(new[] { 1, 2, 3 }, "", (text, n) => text + n));
Console.WriteLine(Fold(new[] { "a", "bc" }, 0.5, (sum, text) => sum + text.Length));

Console.WriteLine($"{Which(1)} {Which(1L)} {Which((short)1)} {Which<int>(1)} {Which("s")}");
Console.WriteLine($"{Which(new List<int>())} {Which(new[] { 1 })} {Which(new Evens())} {Which((int?)1)}");
Console.WriteLine($"{Run(() => { })} {Run(() => 1)} {Run(() => Seven())} {Run(() => Console.Write(""))} {Run(Seven)}");
Console.WriteLine($"{Total(n => n)} {Total(n => n * 2L)} {Total(n => n / 2.0)} {Total(n => (byte)n)}");
Console.WriteLine($"{Measure(text => text.Length)} {Measure(n => n * 2)}");
Console.WriteLine($"{Limited(1)} {Limited("s")}");

var natural = (int n) => n + 1;
var group = Seven;
var action = () => Console.WriteLine("inferred");
action();
Console.WriteLine($"{natural(group())} {natural.GetType().Name} {action.GetType().Name}");
Console.WriteLine($"{new[] { 1, 2.5 }} {new[] { "s", null }} {new[] { 1, (int?)null }.Length} {new[] { 'a', 1 }}");

static class Methods
{
    public static bool Yes => true;
    public static int Seven() => 7;
    public static T Identity<T>(T value) => value;
    public static double Half(int value) => value / 2.0;
    public static string Half(long value) => "half of " + value;

    public static string Common<T>(T a, T b) => typeof(T).Name;
    public static string Element<T>(IEnumerable<T> items) => typeof(T).Name;
    public static string Append<T>(IEnumerable<T> items, T item) => typeof(T).Name;
    public static string Parts<A, B>((A, B) pair) => typeof(A).Name + "&" + typeof(B).Name;
    public static string Unwrap<T>(T? value) where T : struct => typeof(T).Name;
    public static string Result<T>(Func<T> make) => typeof(T).Name;
    public static string Argument<T>(Action<T> take) => typeof(T).Name;
    public static C Chain<A, B, C>(A start, Func<A, B> first, Func<B, C> second) => second(first(start));

    public static S Fold<T, S>(IEnumerable<T> items, S state, Func<S, T, S> step)
    {
        foreach (T item in items) state = step(state, item);
        return state;
    }

    public static string Which(int value) => "int";
    public static string Which(object value) => "object";
    public static string Which<T>(T value) => "T";
    public static string Which<T>(List<T> value) => "List<T>";
    public static string Which<T>(T[] value) => "T[]";
    public static string Which<T>(IEnumerable<T> value) => "IEnumerable<T>";

    public static string Run(Action work) => "Action";
    public static string Run<T>(Func<T> work) => "Func";
    public static string Total(Func<int, int> term) => "int";
    public static string Total(Func<int, long> term) => "long";
    public static string Total(Func<int, double> term) => "double";
    public static string Measure(Func<string, int> measure) => "of text";
    public static string Measure(Func<int, int> measure) => "of a number";
    public static string Limited<T>(T value) where T : struct => "struct";
    public static string Limited(object value) => "object";
}

class Evens : List<long> { }

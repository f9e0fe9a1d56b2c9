// A type that a program imports from its own namespace comes before one that the library has gained since
// release 0.1.0. On .NET such a name is ambiguous, but a program that once ran must keep its meaning.
using Kitchen;

Console.WriteLine(new Timer().Name); // prints: egg timer
Console.WriteLine(new Lock().Name); // prints: padlock
Console.WriteLine(new HashSet<int>().Name); // prints: bag
Console.WriteLine(new Tuple<int, int>().Name); // prints: pair
Console.WriteLine(Enumerable.Range(1, 3)); // prints: 1..3
Console.WriteLine(Convert.ToInt32("seven")); // prints: 5
Console.WriteLine(Array.Length + new int[2].Length); // prints: 11
Console.WriteLine(DayOfWeek.Market); // prints: Market

try { throw new InvalidOperationException(); }
catch (SystemException) { Console.WriteLine("the program's"); }
catch (Exception) { Console.WriteLine("the library's"); } // prints: the library's

namespace Kitchen
{
    class Timer { public string Name => "egg timer"; }
    class Lock { public string Name => "padlock"; }
    class HashSet<T> { public string Name => "bag"; }
    class Tuple<A, B> { public string Name => "pair"; }
    static class Enumerable { public static string Range(int from, int to) => from + ".." + to; }
    static class Convert { public static int ToInt32(string text) => text.Length; }
    static class Array { public const int Length = 9; }
    class SystemException : Exception { }
    enum DayOfWeek { Market, Wash }
}

// A type that a program declares in one of the library's namespaces hides the library's type from the program,
// and from nothing else.
Console.WriteLine($"{new Timer().Name} {new Lock().Name} {new HashSet<int>().Name} {new System.Tuple<int, int>().Name}");
Console.WriteLine($"{Convert.ToInt32("seven")} {Array.Length} {new IDisposable().Name} {System.Linq.Enumerable.Range(1, 3)}");
Console.WriteLine($"{new System.Text.StringBuilder().Append("a")} {string.Join("+", new List<int> { 1, 2 })}");

try { throw new InvalidOperationException(); }
catch (SystemException) { Console.WriteLine("the program's"); }
catch (Exception) { Console.WriteLine("the library's"); }

namespace System
{
    class Tuple<A, B> { public string Name => "pair"; }
    static class Convert { public static int ToInt32(string text) => text.Length; }
    static class Array { public const int Length = 9; }
    class IDisposable { public string Name => "a class"; }
    class SystemException : Exception { }
}

namespace System.Threading
{
    class Timer { public string Name => "egg timer"; }
    class Lock { public string Name => "padlock"; }
}

namespace System.Collections.Generic
{
    class HashSet<T> { public string Name => "bag"; }
}

namespace System.Linq
{
    static class Enumerable { public static string Range(int from, int to) => from + ".." + to; }
}

namespace System.Text
{
    class StringBuilder { public string Append(string text) => text + text; }
}

// The overloads of Math, Parse, Random, the string members, Console and the members of object.
using System.Diagnostics;
using System.Runtime.CompilerServices;

void Show(object value) => Console.Write($"{value}:{value.GetType().Name} ");
void Try(Func<object> compute)
{
    try { Console.Write(compute() + " "); }
    catch (Exception e) { Console.Write(e.GetType().Name + " "); }
}

double zero = 0;
Show(Math.Max(1, 2)); Show(Math.Max(1, 2L)); Show(Math.Min(1, 2.5)); Show(Math.Min(-1L, 'a'));
Show(Math.Abs(-3)); Show(Math.Abs(-3L)); Show(Math.Abs(-zero)); Show(Math.Sqrt(16)); Show(Math.Sqrt(-1));
Show(Math.Max(zero / zero, 1)); Show(Math.Min(1, zero / zero)); Show(Math.Min(zero, -zero)); Show(Math.Max(-zero, zero));
Console.WriteLine();
Console.WriteLine($"{double.MaxValue} {Double.MinValue} {Int64.MaxValue} {Int32.MinValue}");
Try(() => Math.Abs(int.MinValue)); Try(() => Math.Abs(long.MinValue));
Console.WriteLine();

foreach (string text in new[] { " 42 ", "+7", "-0", "007", "2147483648", "-9223372036854775809", "1.5", ".5", "1e3", "", "-", "1 2", "0x10", null })
{
    Try(() => int.Parse(text)); Try(() => long.Parse(text)); Try(() => double.Parse(text));
    Console.WriteLine();
}

Random seeded = new Random(1), twin = new Random(1), any = new();
Console.WriteLine($"{seeded.Next() == twin.Next()} {any.Next() >= 0} {any.Next(1)} {any.Next(0)} {any.Next(-4, -3)} {any.Next(5, 5)}");
Try(() => any.Next(-1)); Try(() => any.Next(2, 1));
Console.WriteLine();

string word = "monitor", none = null;
Console.WriteLine($"{word.Contains('t')} {word.Contains("tor")} {word.Equals("Monitor")} {word.Equals(none)} {string.Equals(none, null)} {word.Equals((object)"monitor")}");
Console.WriteLine(string.Join(", ", "a", "b", "c") + "|" + string.Join("-", 1, 'x', 2.5) + "|" + string.Join(',', new[] { true, false }));
Console.WriteLine(string.Join(null, new object[] { 1, null, "z" }) + "|" + string.Join(" ", new[] { 'o', 'k' }));
Try(() => word.Substring(-1)); Try(() => word.Substring(8)); Try(() => word.Contains(none)); Try(() => word[-1]); Try(() => string.Intern(none));
Console.WriteLine();

object one = 1, plain = new object();
Console.WriteLine($"{Equals(one, 1)} {object.Equals(null, null)} {Equals(one, null)} {ReferenceEquals(one, 1)} {1.Equals(1L)} {1L.Equals(1)} {1.0.Equals(1)} {'a'.Equals(97)}");
Console.WriteLine($"{plain.GetHashCode() == RuntimeHelpers.GetHashCode(plain)} {word.GetHashCode() == ("x" + word).Substring(1).GetHashCode()} {one.GetHashCode() == 1.GetHashCode()}");
Console.WriteLine($"{new int[0].GetType().Name} {typeof(string[][]).Name} {typeof(bool).Name} {new List<int>().GetType().Name} {new long[0]} {one.GetType() == typeof(int)}");
Console.WriteLine(new[] { 'c', 'h', 'a', 'r', 's' });
Console.Write("{0}{1}{2}{3}\n", 1, 2, 3, 4);
Console.WriteLine(none);
Debug.Assert(Environment.ProcessorCount > 0, "there is a processor");
Console.WriteLine(Thread.CurrentThread.ManagedThreadId == Environment.CurrentManagedThreadId);

// The methods that the cases call.
partial class Program
{
    static int Traced(int n) => Noted(n) + 1;
    static int Negated(int n) => Noted(-n);
    static Box Visit(int n) { Note(n); return box; }
    static bool Holds(Func<bool> condition) => condition();
    static int Triple(ref int n) => (n *= 3) - 1;
    static int Exchange(ref int n, int next, out int old) { old = n; return n = next; }
    static (int Count, string Name) Describe(int n) => (n / 2, n % 2 == 0 ? "even" : "odd");

    static int Total(params int[] terms) => terms.Aggregate(terms.Length, (sum, n) => sum * 2 + n);
    static int Weigh(int first, int second = 20, int third = Seven) =>
        first - 2 * second + 3 * third;

    // If both parameters name one variable, the change shows through the first.
    static int ReadAround(in int seen, ref int changed) => seen + ++changed * seen;
    static int ReadAround(in Point seen, ref Point changed) => seen.X + changed.Bump() * seen.X;

    static Point Bumped(Point copy) { copy.Bump(); return copy; }
    static int BumpReadOnly(in Point point) => point.Bump() + point.Bump();

    static T Noted<T>(T value) { Note(value); return value; }
    static string Both<T>(T first, T second) => $"{first}&{second}";
    static T Replace<T>(ref T place, T next) { T old = place; place = next; return old; }
    static T Last<T>(params T[] values) => values[^1];
    static R Apply<T, R>(T value, Func<T, R> function) => function(value);
    static T? When<T>(bool present, T value) where T : struct => present ? value : null;
    static T Larger<T>(T a, T b) where T : IComparable<T> => a.CompareTo(b) >= 0 ? a : b;
    static T Create<T>() where T : new() => new T();
    static int BumpGeneric<T>(ref T counter) where T : ICounter => counter.Bump();
    static long AreaOf<T>(T shape) where T : IShape => shape.Bump() + shape.Area;
    static bool AreEqual<T>(T a, T b) => EqualityComparer<T>.Default.Equals(a, b);
    static string NameOf<T>(T value) => typeof(T).Name;
    static string Show<T>(IEnumerable<T> values) => values.Show();

    static string Overload(short value) => "short";
    static string Overload(int value) => "int";
    static string Overload(long value) => "long";
    static string Overload(ulong value) => "ulong";
    static string Overload(double value) => "double";
    static string Overload(int? value) => "int?";
    static string Overload(IShape value) => "IShape";
    [Obsolete] static string Overload(object value) => "object";
    static string Overload(params object[] values) => "params " + values.Length;

    static IEnumerable<int> Three(int first)
    {
        try
        {
            for (int i = 0; i < 3; i++) yield return Noted(first + i);
        }
        finally
        {
            Note("end");
        }
    }
}

static class Extensions
{
    public static int Plus(this int n, int more) => n + more;
    public static int LengthOrZero(this string text) => text?.Length ?? 0;
    public static T Or<T>(this T first, T second, bool takeSecond) => takeSecond ? second : first;
    public static string Show<T>(this IEnumerable<T> values) => $"[{string.Join(",", values)}]";
}

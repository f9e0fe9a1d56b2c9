// Methods of each kind, for source_names_test.c, which counts on the numbers of these lines.
foreach (int n in Lib.Numbers(2)) { }
Lib.Max(1, 2);
Lib.Max("a", "b");
Lib.Add(1);
Lib.Add("one");
var square = new Square();
IShape shape = square;
shape.Area();

static class Lib
{
    public static T Max<T>(T a, T b) where T : IComparable<T> =>
        a.CompareTo(b) > 0 ? a : b;
    public static void Add(int number) { }
    public static void Add(string text) { }
    public static void Reset() { }

    public static IEnumerable<int> Numbers(int count)
    {
        int i = 0;
        lock (typeof(Lib))
        {
            yield return i;
            yield return count;
        }
    }
}

interface IShape { int Area(); }

struct Square : IShape
{
    (int Width, int Height) size;

    public int Area() => size.Width * size.Height;
    public void Reset() { }
}

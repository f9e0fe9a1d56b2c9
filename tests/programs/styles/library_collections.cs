// Collections compare with Equals, grow, and notice a change during foreach.
class Point
{
    public int X, Y;
    public Point(int x, int y) { X = x; Y = y; }
    public override bool Equals(object other) => other is Point p && p.X == X && p.Y == Y;
    public override int GetHashCode() => X;
    public override string ToString() => $"({X},{Y})";
}

class Program
{
    static void Try(Action action)
    {
        try { action(); Console.WriteLine("fine"); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }
    }

    static void Main()
    {
        var points = new List<Point>(1) { new(1, 2), null, new(1, 3), new(1, 2) };
        Console.WriteLine($"{points.Remove(new Point(1, 2))} {points.Contains(null)} {points.Remove(new Point(9, 9))} {string.Join("", points)}");
        var things = new List<object> { 1, 2L, "s", 'c', 0.5 };
        Console.WriteLine($"{things.Contains(1)} {things.Contains(2)} {things.Contains("as".Substring(1))} {things.Remove('c')} {things.Count}");
        var numbers = new List<int> { 5, 0, 1 };
        numbers.Remove(0);
        numbers.RemoveAt(0);
        double zero = 0;
        Console.WriteLine(numbers[0] + " " + new List<double> { zero / zero }.Contains(zero / zero));

        var names = new Dictionary<Point, string>(4) { { new Point(1, 1), "a" }, { new Point(1, 2), "b" } };
        names[new Point(1, 1)] += "!";
        Console.WriteLine($"{names[new Point(1, 1)]} {names.Remove(new Point(1, 2))} {names.TryGetValue(new Point(1, 2), out var gone)} [{gone}] {names.Count}");
        var squares = new Dictionary<long, double>();
        for (int i = -100; i < 100; i++) squares.Add((long)i << 32, i * i);
        for (int i = -100; i < 100; i += 2) squares.Remove((long)i << 32);
        double found = 7;
        Console.WriteLine($"{squares.Count} {squares[-99L << 32]} {squares.TryGetValue(0, out found)} {found}");

        var queue = new Queue<char>();
        var stack = new Stack<char>(2);
        foreach (char c in "wraparound")
        {
            queue.Enqueue(c);
            if (queue.Count % 3 == 0 && stack.Count < 3) stack.Push(queue.Dequeue());
        }
        foreach (var c in queue) Console.Write(c);
        foreach (int c in stack) Console.Write(" " + c);
        Console.WriteLine($" {queue.Peek()}{stack.Peek()} {string.Join("", queue)} {string.Join("", stack)}");

        Try(() => { foreach (int n in numbers) numbers.Add(n); });
        Try(() => { foreach (int n in numbers) numbers[0] = 4; });
        Try(() => { foreach (int n in numbers) { numbers.Clear(); break; } });
        Try(() => { foreach (char c in queue) queue.Dequeue(); });
        Try(() => { foreach (char c in stack) stack.Push(c); });
        Try(() => numbers[0] = 1);
        Try(() => numbers.RemoveAt(-1));
        Try(() => new Stack<int>().Peek());
        Try(() => new List<int>(-1));
        Try(() => names.Add(new Point(1, 1), "again"));
        Try(() => names.ContainsKey(null));
        Try(() => squares[1]++);
        Try(() => { numbers = null; foreach (int n in numbers) { } });
    }
}

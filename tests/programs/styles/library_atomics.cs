// Interlocked and Volatile on each type they take, and on each kind of variable.
class Node
{
    public string Name;
    public Node Next;
    public long Hits;
    public volatile int State;
}

class Program
{
    static double level = 1.5;
    static bool flag;
    static Action handler;

    static int Twice(ref int x) { Interlocked.Increment(ref x); return Interlocked.Increment(ref x); }

    static void Main()
    {
        long wide = int.MaxValue;
        Console.WriteLine($"{Interlocked.Increment(ref wide)} {Interlocked.Add(ref wide, -1)} {Interlocked.Decrement(ref wide)}");
        Console.WriteLine($"{Interlocked.Exchange(ref wide, 5)} {Interlocked.CompareExchange(ref wide, 1L << 40, 5)} {Interlocked.Read(ref wide)}");
        Console.WriteLine($"{Interlocked.CompareExchange(ref wide, 7, 0)} {wide}");
        int narrow = int.MinValue;
        Console.WriteLine($"{Interlocked.Decrement(ref narrow)} {Interlocked.Add(ref narrow, 'a')} {Twice(ref narrow)}");
        Console.WriteLine($"{Interlocked.Exchange(ref level, 2)} {Interlocked.CompareExchange(ref level, 0.25, 2)} {Volatile.Read(ref level)}");

        Node a = new Node { Name = "a" }, b = new Node { Name = "b" };
        Console.WriteLine(Interlocked.Exchange(ref a.Next, b)?.Name ?? "none");
        Console.WriteLine(Interlocked.CompareExchange(ref a.Next, null, a).Name + Interlocked.Exchange(ref a.Next, null).Name);
        Console.WriteLine($"{Interlocked.Add(ref b.Hits, 3)} {Interlocked.CompareExchange(ref b.State, 1, 0)} {b.State}");

        string text = "ab", equal = "cab".Substring(1);
        Interlocked.CompareExchange(ref text, "by content", equal);
        Console.WriteLine(text);
        Interlocked.CompareExchange(ref text, "by identity", "ab");
        Console.WriteLine(text);
        object boxed = 1;
        Interlocked.CompareExchange(ref boxed, 2, 1);
        Console.WriteLine(boxed);

        handler = () => Console.WriteLine("only once");
        for (int i = 0; i < 2; i++) Interlocked.Exchange(ref handler, null)?.Invoke();

        long[] totals = new long[2];
        Node[] slots = new Node[2];
        Volatile.Write(ref totals[1], 9);
        Volatile.Write(ref slots[0], a);
        Volatile.Write(ref flag, true);
        Volatile.Write(ref level, 3);
        Console.WriteLine($"{Volatile.Read(ref totals[1])} {Volatile.Read(ref slots[0]).Name} {Volatile.Read(ref flag)} {level}");
        try { Interlocked.Increment(ref totals[2]); }
        catch (IndexOutOfRangeException) { Console.WriteLine("no such element"); }
        try { Interlocked.Increment(ref slots[1].Hits); }
        catch (NullReferenceException) { Console.WriteLine("no such node"); }
    }
}

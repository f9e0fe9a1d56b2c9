// Lesson 3. One thread enters a lock that it already holds, as many times as its argument says.

class Program
{
    static readonly object gate = new object();

    public static void Dive(int levels)
    {
        lock (gate)
            if (levels > 1) Dive(levels - 1);
    }

    static void Main(string[] args) => Dive(int.Parse(args[0]));
}

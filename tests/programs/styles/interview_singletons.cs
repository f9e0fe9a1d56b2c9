// Four thread-safe singletons, as an interview answer gives them; each is made exactly once.
#nullable enable
using System;
using System.Threading;
using System.Threading.Tasks;

namespace Interview.Patterns;

public sealed class Locked
{
    private static Locked? instance;
    private static readonly object padlock = new();
    public static int Made { get; private set; }
    private Locked() => Made++;

    public static Locked Instance
    {
        get { lock (padlock) { return instance ??= new Locked(); } }
    }
}

public sealed class DoubleChecked
{
    private static volatile DoubleChecked? _instance = null;
    internal static int Made;
    DoubleChecked() { Made += 1; }

    public static DoubleChecked GetInstance()
    {
        if (_instance is null)
            lock (typeof(DoubleChecked))
                if (null == _instance)
                    _instance = new DoubleChecked();
        return _instance!;
    }
}

public sealed class Holder
{
    public static int Made;
    private Holder() { ++Made; }
    public static Holder Instance => Nested.Value;

    private static class Nested
    {
        static Nested() { }
        internal static readonly Holder Value = new();
    }
}

public sealed class Published
{
    static Published? winner;

    public static Published Instance =>
        Volatile.Read(ref winner) ?? Interlocked.CompareExchange(ref winner, new Published(), null) ?? winner!;
}

public static class Program
{
    public static void Main()
    {
        Console.WriteLine($"Before: {Locked.Made} {DoubleChecked.Made} {Holder.Made}");
        object[][] seen = new object[4][];
        Task[] tasks = new Task[4];
        for (int i = 0; i < 4; i++)
        {
            int row = i;
            tasks[i] = Task.Run(() => seen[row] = new object[]
                { Locked.Instance, DoubleChecked.GetInstance(), Holder.Instance, Published.Instance });
        }
        Task.WaitAll(tasks);
        for (int column = 0; column < 4; column++)
        {
            bool same = true;
            foreach (object[] row in seen) same &= row[column] == seen[0][column];
            Console.WriteLine($"{seen[0][column]} ({seen[0][column].GetType().Name}): {same}");
        }
        Console.WriteLine($"After: {Locked.Made} {DoubleChecked.Made} {Holder.Made}");
    }
}

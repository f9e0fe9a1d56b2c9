// A [ThreadStatic] field has a value for each thread. Its initializer runs on one thread only.
Context.Depth = 1;
Context.Name = "main";
Context.Place.X = 5;
Console.WriteLine(Context.Describe());
OnAnotherThread(() =>
{
    Console.WriteLine(Context.Describe());
    Context.Depth += 10;
    Context.Name ??= "worker";
    Context.Place.Move();
    Context.Total = long.MaxValue;
    Context.Limit = 3;
    Console.WriteLine(Context.Describe());
    OnAnotherThread(() => Console.WriteLine(Context.Describe()));
});
OnAnotherThread(() => Console.WriteLine(Context.Describe()));
Console.WriteLine(Context.Describe());

Interlocked.Increment(ref Context.Depth);
Twice(ref Context.Place.X);
int.TryParse("77", out Context.Seeded);
(Context.Depth, Context.Seeded) = (Context.Seeded, Context.Depth);
Spot copy = Context.Place;
copy.Move();
Console.WriteLine(Context.Describe());

Slot<int>.Value = 1;
Slot<string>.Value = "one";
OnAnotherThread(() =>
{
    Slot<int>.Value += 20;
    Console.WriteLine($"{Slot<int>.Value} [{Slot<string>.Value}] {Slot<Spot>.Value.X}");
});
Console.WriteLine($"{Slot<int>.Value} [{Slot<string>.Value}]");

// No lock is needed, since no two threads share the counter or the list.
var results = new string[4];
var threads = new List<Thread>();
for (int i = 0; i < results.Length; i++)
{
    int id = i;
    threads.Add(new Thread(() =>
    {
        for (int n = 0; n < 500 * (id + 1); n++) Context.Depth++;
        Context.Buffer.Add(id);
        GC.Collect();
        Context.Buffer.Add(Context.Depth);
        results[id] = string.Join(":", Context.Buffer);
    }));
}
threads.ForEach(thread => thread.Start());
threads.ForEach(thread => thread.Join());
Console.WriteLine($"{string.Join(" ", results)} {Context.Buffer.Count}");

static void Twice(ref int value) => value *= 2;

static void OnAnotherThread(ThreadStart work)
{
    var thread = new Thread(work);
    thread.Start();
    thread.Join();
}

struct Spot
{
    public int X;
    public void Move() => X++;
}

static class Context
{
    [ThreadStatic] public static int Depth;
    [ThreadStatic] public static int Seeded = 42;
    [ThreadStatic] public static long Total;
    [ThreadStatic] public static string Name;
    [ThreadStatic] public static Spot Place;
    [ThreadStatic] public static int? Limit;
    [ThreadStatic] static List<int> buffer;

    static Context() { }
    public static List<int> Buffer => buffer ??= new List<int>();
    public static string Describe() => $"{Depth} {Seeded} {Total} [{Name}] {Place.X} [{Limit}]";
}

static class Slot<T>
{
    [ThreadStatic] public static T Value;
}

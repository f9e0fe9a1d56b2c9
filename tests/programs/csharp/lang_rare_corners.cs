// Overloads, constructors and scopes at the edge of the subset.
using System.Runtime.CompilerServices;

lock (typeof(Program)) Console.WriteLine(typeof(Program).Name);
Console.WriteLine(Early() + new string('-', 3) + new string(new[] { 'o', 'k' }));
bool yes = args.Length == 0;
Console.WriteLine($"{(yes ? 1 : "none")} " + (yes ? "all" : 0) + " " + Bit(yes));

var countdown = new CountdownEvent(1);
Task.Run(countdown.Signal).Wait(new TimeSpan(0, 1, 0));
lock (countdown) Console.WriteLine(countdown.IsSet + " " + Monitor.Wait(countdown, 1, false));
Console.WriteLine(string.Join(",", new[] { "a", "b", "c" }, 1, 2));
Console.WriteLine(new Exception("outer", new Custom()));
Twins.Test();
foreach (int id in new[] { 299, 300 })
    lock (id.ToString()) Console.WriteLine(id + " is one lock: " + Monitor.IsEntered(id.ToString()));
object function = () => 1;
Console.WriteLine(function + " " + (Mirror.Second == (Mirror)1));
GC.Collect(2, GCCollectionMode.Forced);
Console.WriteLine(new WeakReference(function, true).IsAlive);

const int Step = 2;
[MethodImpl(MethodImplOptions.NoInlining)]
static int Early(int step = Step) => step;

int Bit(bool b)
{
    switch (b)
    {
        case true: return 1;
        case false: return 0;
    }
}

enum Plain { First, Second }
enum Mirror { Second = Plain.Second }

class Custom : Exception
{
    public override string Message => "its own words";
}

class Twins
{
    void Run() => Console.WriteLine("instance");
    static void Run(object state) => Console.WriteLine("static " + state);

    public static void Test()
    {
        var thread = new Thread(Run);
        thread.Start(7);
        thread.Join();
    }
}

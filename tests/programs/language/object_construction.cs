// Primary constructors, init and required members, and partial classes, with the order in which their parts run.
var child = new Child(Log.Note("argument", 5));
Console.WriteLine();
Console.WriteLine($"{child.Next()} {child.Next()} {child.Initial} {child.BaseSeed} {child.Shadowed(1)}");
Func<int> reader = child.Reader();
child.Next();
Console.WriteLine($"{reader()} {child.FromInitializer()} {new Child().Initial}");

// A member hides the parameter of the same name, except in initializers.
var account = new Account("ann", 10);
account.Deposit(5);
Console.WriteLine($"{account.Describe()} {account.Opening}");

var window = new Window(3);
Window copy = window;
window.Grow();
Console.WriteLine($"{window.Size} {copy.Size} {default(Window).Size} {new Window().Label == null} {copy.Label}");
var cache = new Cache<string, int>(key => key.Length);
Console.WriteLine($"{cache["four"]} {cache["four"]} {cache.Misses}");
try { throw new Refused(403); }
catch (Refused e) { Console.WriteLine($"{e.Message} {e.Code}"); }

var options = new Options { Port = Log.Note("port", 80), Host = "h", Tags = { "x", "y" }, Limits = { ["a"] = 1 } };
Console.WriteLine($"{options.Host}:{options.Port} {options.Retries} {options.Tags.Count} {options.Limits["a"]}");
Options secure = new SecureOptions { Host = "s" };
Console.WriteLine($"{secure.Port} {secure.Retries}");
try { options = new() { Host = "never", Port = -1 }; }
catch (ArgumentOutOfRangeException) { Console.WriteLine(options.Host); }

var machine = new Machine();
machine.Start();
Console.WriteLine($"{machine is IDisposable} {machine.Total} {new Machine.Part().Name}");

static class Log
{
    public static int Note(string what, int value) { Console.Write(what + " "); return value; }
}

abstract class Parent
{
    public int BaseSeed = Log.Note("parent-field", 0);
    protected Parent(int seed) { BaseSeed = seed; Log.Note("parent-body:" + Peek(), 0); }
    protected abstract int Peek();
}

class Child(int seed) : Parent(Log.Note("base-argument", seed * 2))
{
    public int Initial { get; } = Log.Note("child-field", seed++);
    public Func<int> FromInitializer = () => seed;
    public Child() : this(100) => Log.Note("other-body", 0);
    public int Next() => ++seed;
    public int Shadowed(int seed) => seed;
    public Func<int> Reader() => () => seed;
    protected override int Peek() => seed;
}

class Account(string owner, int balance)
{
    readonly string owner = owner.ToUpper();
    public int Opening { get; } = balance;
    public void Deposit(int amount) => Interlocked.Add(ref balance, amount);
    public string Describe() => $"{owner} {balance}";
}

struct Window(int size)
{
    public string Label = "size " + size;
    public int Size => size;
    public void Grow() => size *= 2;
}

class Cache<K, V>(Func<K, V> compute)
{
    readonly Dictionary<K, V> known = [];
    public int Misses => known.Count;
    public V this[K key] => known.TryGetValue(key, out V value) ? value : known[key] = compute(key);
}

class Refused(int code) : Exception($"refused with {code}")
{
    public int Code => code;
}

class Options
{
    readonly int port;
    public required string Host { get; init; }
    public int Port { get => port; init => port = value >= 0 ? value : throw new ArgumentOutOfRangeException(); }
    public int Retries { get; init; } = 3;
    public List<string> Tags { get; } = ["default"];
    public Dictionary<string, int> Limits { get; } = new();
}

class SecureOptions : Options
{
    public SecureOptions() { Port = 443; Retries++; }
}

partial class Machine
{
    int first = Log.Note("first", 1);
    partial void OnStart(int value);
    partial void Unwritten(int value);
    public partial int Sum();
    public void Start() { OnStart(first); Unwritten(Log.Note("never evaluated", 0)); }
    public partial class Part { string prefix = "p"; }
}

[Obsolete("An attribute that changes nothing.")]
sealed partial class Machine : IDisposable
{
    int second = Log.Note("second", 2);
    public int Total => Sum();
    partial void OnStart(int value) => Console.WriteLine("started " + value);
    public partial int Sum() => first + second;
    public void Dispose() { }
    public partial class Part { public string Name => prefix + "art"; }
}

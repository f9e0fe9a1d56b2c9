// What foreach and using call, in which order, and on which copy of a struct.
using System.Collections;

foreach (int n in new Duck()) Log(n);
foreach (int n in (IEnumerable<int>)new Duck()) Log(n);
foreach (string text in (IEnumerable)new Duck()) Log(text);
End();
foreach (byte narrowed in new[] { 255L, 256L, 257L }) Log(narrowed);
foreach (double widened in new List<int> { 1 }) Log(widened / 2);
foreach (var (key, value) in new Dictionary<string, int> { ["k"] = 1 }) Log(key + value);
foreach ((int a, (string b, _)) in new[] { (1, ("x", 0.5)) }) Log(a + b);
try { foreach (string text in new object[] { "fine", 1 }) Log(text); }
catch (InvalidCastException) { Log("not a string"); }
try { foreach (int n in (List<int>)null) Log(n); }
catch (NullReferenceException) { Log("no list"); }
End();

using (Resource a = new("a"), b = new("b"))
using (new Resource("c"))
using (Resource none = null) Log("body");
End();
try { using Resource a = new("a"), b = new("fail to open"), c = new("c"); }
catch (InvalidOperationException) { Log("caught"); }
End();
try
{
    using var a = new Resource("a");
    using var b = new Resource("fail to close");
    throw new FormatException();
}
catch (Exception e) { Log(e.GetType().Name); }
End();

var swapped = new Resource("first");
using (swapped) swapped = new Resource("second");
End();
for (int i = 0; i < 3; i++)
{
    using var round = new Resource("r" + i);
    if (i == 0) continue;
    if (i == 1) break;
}
Log(Returning());
End();

// A struct that is named in the parentheses is copied. One that is declared there is not.
var outside = new Lease();
using (outside) outside.Use();
Log(outside.Uses);
using (var inside = new Lease()) { inside.Use(); inside.Use(); }
using (Lease? absent = null) Log("absent");
using (Lease? present = outside) Log("present");
Close(outside);
Close<IDisposable>(null);
End();

using var last = new Resource("last");
Log("the program ends");

static void Log(object what) => Console.Write(what + "; ");
static void End() => Console.WriteLine();
static void Close<T>(T item) where T : IDisposable { using (item) Log("generic"); }

static string Returning()
{
    using var held = new Resource("held");
    return "open " + held.IsOpen;
}

class Resource : IDisposable
{
    readonly string name;
    public bool IsOpen = true;

    public Resource(string name)
    {
        this.name = name != "fail to open" ? name : throw new InvalidOperationException();
        Console.Write($"+{name}; ");
    }

    public void Dispose() => Console.Write("never; ");

    void IDisposable.Dispose()
    {
        IsOpen = false;
        Console.Write(name == "last" ? "-last\n" : $"-{name}; ");
        if (name == "fail to close") throw new TimeoutException();
    }
}

struct Lease : IDisposable
{
    public int Uses;
    public void Use() => Uses++;
    public void Dispose() => Console.Write($"used {Uses++}; ");
}

class Duck : IEnumerable<int>
{
    public Cursor GetEnumerator() => new Cursor();
    IEnumerator<int> IEnumerable<int>.GetEnumerator() { yield return 100; }
    IEnumerator IEnumerable.GetEnumerator() { yield return "untyped"; }

    public struct Cursor : IDisposable
    {
        public int Current { get; private set; }
        public bool MoveNext() => ++Current < 3;
        void IDisposable.Dispose() => Console.Write($"stopped at {Current}; ");
    }
}

// Boxing copies a struct, and so does unboxing. A call through an interface changes the box.
var tally = new Tally { Count = 1 };
object boxed = tally;
ICounter counter = tally;
tally.Add();
counter.Add();
counter.Add();
((ICounter)boxed).Add();
((Tally)boxed).Add();
((ICounter)tally).Add();
Console.WriteLine($"{tally.Count} {counter.Count} {((Tally)boxed).Count}");

object alias = counter;
((ICounter)alias).Count = 20;
if (alias is Tally copy) copy.Add();
if (alias is ICounter same) same.Add();
(alias as ICounter)?.Add();
Console.WriteLine($"{counter.Count} {ReferenceEquals(alias, counter)} {(object)tally == (object)tally}");

tally.Count = 0;
Console.WriteLine($"{AddTwice(tally)} {tally.Count}");
AddInPlace(ref tally);
AddThroughCast(ref tally);
AddIfCounter(ref tally);
Console.WriteLine($"{tally.Count} {AddTwice(counter)} {counter.Count}");
var holder = new Holder<Tally>();
holder.AddToAll();
Console.WriteLine($"{holder.Plain.Count} {holder.Fixed.Count} {holder.Items[0].Count}");
object self = tally.AsObject();
tally.Add();
Console.WriteLine(((Tally)self).Count);

// ToString may change the box, but not the variable that was boxed.
var noisy = new Noisy();
object noisyBox = noisy;
Console.WriteLine(noisyBox.ToString() + noisyBox.ToString() + noisy.ToString() + noisy.ToString());
Console.WriteLine($"{noisy} {noisy} {noisy.Calls}");

var named = new Named { Name = "ab", Weight = double.NaN, Inner = tally };
var twin = named;
twin.Name = string.Concat("a", "b".ToString());
Console.WriteLine($"{named.Equals(twin)} {named.GetHashCode() == twin.GetHashCode()} {Equals(named, twin)}");
twin.Inner.Add();
Console.WriteLine($"{named.Equals(twin)} {named.Equals(null)} {named.Equals(tally)} {named} {named.GetType().Name}");
Console.WriteLine($"{boxed is Named} {boxed is ICounter} {boxed is IDisposable}");
Console.WriteLine($"{new Deferring().Equals(new Deferring())} {new HashSet<Deferring> { new(), new() }.Count}");

Attempt(() => (Named)boxed);
Attempt(() => (Tally)(object)null);
Attempt(() => (Tally)(object)5);
Attempt(() => (Tally)counter);
Attempt(() => (ICounter)(object)named);

// Each box has a lock of its own.
lock (boxed) Console.WriteLine($"{Monitor.IsEntered(boxed)} {Monitor.IsEntered((Tally)boxed)}");

static int AddTwice<T>(T item) where T : ICounter { item.Add(); item.Add(); return item.Count; }
static void AddInPlace<T>(ref T item) where T : ICounter { item.Add(); item.Count += 10; }
static void AddThroughCast<T>(ref T item) where T : ICounter => ((ICounter)item).Add();
static void AddIfCounter<T>(ref T item) { if (item is ICounter found) found.Add(); }

static void Attempt(Func<object> make)
{
    try { Console.WriteLine(make()); }
    catch (Exception e) { Console.WriteLine(e.GetType().Name); }
}

interface ICounter
{
    int Count { get; set; }
    void Add();
}

struct Tally : ICounter
{
    public int Count { get; set; }
    public void Add() => Count++;
    public object AsObject() => this;
}

struct Noisy
{
    public int Calls;
    public override string ToString() => (++Calls).ToString();
}

struct Deferring
{
    public int Value;
    public override bool Equals(object other) => base.Equals(other);
    public override int GetHashCode() => base.GetHashCode();
}

struct Named
{
    public string Name;
    public double Weight;
    public Tally Inner;
}

class Holder<T> where T : ICounter
{
    public T Plain;
    public readonly T Fixed;
    public T[] Items = new T[1];
    public void AddToAll() { Plain.Add(); Fixed.Add(); Items[0].Add(); }
}

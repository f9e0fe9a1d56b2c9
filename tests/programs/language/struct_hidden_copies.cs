// Where a method that changes a struct runs on a copy, so that the change is lost, and where it does not.
var owner = new Owner();
owner.Plain.Next();
owner.Fixed.Next();
owner.Property.Next();
owner.Computed.Next();
owner.Get().Next();
owner[0].Next();
Console.WriteLine($"{owner.Plain.Count} {owner.Fixed.Count} {owner.Property.Count}");
owner.Nested.Inner.Next();
Owner.Shared.Next();
Console.WriteLine($"{owner.Nested.Inner.Count} {Owner.Shared.Count}");

// A getter that changes the struct is a method like any other.
Console.WriteLine($"{owner.Plain.Ticket} {owner.Plain.Ticket} {owner.Fixed.Ticket} {owner.Fixed.Ticket}");

var array = new Counter[2];
var list = new List<Counter> { new(), new() };
var table = new Dictionary<string, Counter> { ["a"] = new() };
array[0].Next();
list[0].Next();
table["a"].Next();
Console.WriteLine($"{array[0].Count} {list[0].Count} {table["a"].Count}");
foreach (Counter counter in array)
{
    counter.Next();
    Console.Write(counter.Count + " ");
}
foreach (Counter counter in list) counter.Next();
Console.WriteLine($"{array[0].Count} {array[1].Count} {list[0].Count}");

// The loop variable was copied when its round began.
foreach (Counter counter in array)
{
    array[0].Count = array[1].Count = 50;
    Console.Write(counter.Count + " ");
}
Console.WriteLine();

Counter local = default;
(local).Next();
((Counter)local).Next();
Same(local).Next();
Console.WriteLine($"{local.Count} {local.Peek()} {local.Count} {new Counter().Next()}");

Counter? maybe = local;
maybe.Value.Next();
maybe?.Next();
maybe.GetValueOrDefault().Next();
Console.WriteLine(maybe.Value.Count);
owner?.Plain.Next();
array?[1].Next();
Console.WriteLine($"{owner.Plain.Count} {array[1].Count}");

var frozen = new Frozen(local);
frozen.Inner.Next();
Console.WriteLine($"{frozen.Inner.Count} {frozen.Advance()} {frozen.Advance()}");

var tuple = (First: local, Second: local);
tuple.First.Next();
Console.WriteLine($"{tuple.First.Count} {tuple.Second.Count} {local.Count}");

static Counter Same(Counter counter) => counter;

struct Counter
{
    public int Count;
    public int Next() => ++Count;
    public int Ticket => ++Count;
    public readonly int Peek() => Next();
}

struct Wrapper
{
    public Counter Inner;
}

readonly struct Frozen
{
    public readonly Counter Inner;
    public Frozen(Counter inner) { Inner = inner; Inner.Next(); }
    public int Advance() => Inner.Next();
}

class Owner
{
    public static readonly Counter Shared;
    public Counter Plain;
    public readonly Counter Fixed;
    public readonly Wrapper Nested;
    public Counter Property { get; set; }
    public Counter Computed => Plain;
    public Counter this[int index] => Plain;
    public Counter Get() => Plain;

    // In its own constructor a readonly field is still a variable.
    static Owner() { Shared.Next(); }
    public Owner() { Fixed.Next(); Fixed.Next(); Nested.Inner.Next(); }
}

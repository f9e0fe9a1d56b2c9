// Structs in lambdas, local functions, delegates and iterators.
var meter = new Meter();
Action tick = () => meter.Tick();
Func<Meter> read = () => meter;
tick();
Meter snapshot = read();
tick();
read().Tick();
Console.WriteLine($"{meter.Value} {snapshot.Value}");
meter = new Meter { Value = 10 };
tick();
void TickLocally() => meter.Value += 100;
TickLocally();
Console.WriteLine(read().Value);

// A delegate for a method of a struct holds a boxed copy.
Func<int> bound = meter.Tick;
Console.WriteLine($"{bound()} {bound()} {meter.Value} {bound == meter.Tick}");

var readers = new List<Func<int>>();
for (int i = 0; i < 3; i++)
{
    var own = new Meter { Value = i * 10 };
    readers.Add(() => own.Tick());
}
for (var shared = new Meter(); shared.Value < 2; shared.Tick()) readers.Add(() => shared.Value);
foreach (Meter each in new[] { snapshot, meter }) readers.Add(() => each.Tick());
for (int round = 0; round < 2; round++) Console.WriteLine(string.Join(" ", readers.Select(reader => reader())));

Func<int> fromParameter = Capture(snapshot);
Console.WriteLine($"{fromParameter()} {fromParameter()} {snapshot.Value}");

// Each delegate in a list gets its own copy of the argument.
Action<Meter> both = m => Console.Write(m.Tick() + " ");
both += both;
both(snapshot);
Console.WriteLine(snapshot.Value);

// An iterator copies its struct and its arguments when it is called, and again for each enumeration.
meter.Value = 0;
IEnumerable<int> ticks = meter.Ticks(2);
meter.Value = 50;
Console.WriteLine($"{string.Join(",", ticks)} {string.Join(",", ticks)} {meter.Value}");
IEnumerable<Meter> states = States(meter);
meter.Value = 0;
Console.WriteLine(string.Join(",", states.ToList().Concat(states).Select(m => m.Value)));

using (IEnumerator<Meter> cursor = states.GetEnumerator())
{
    cursor.MoveNext();
    cursor.Current.Tick();
    Meter first = cursor.Current;
    cursor.MoveNext();
    Console.WriteLine($"{first.Value} {cursor.Current.Value}");
}

var worker = new Thread(() => { for (int n = 0; n < 5; n++) meter.Tick(); });
worker.Start();
worker.Join();
Console.WriteLine(meter.Value);

static Func<int> Capture(Meter given) => () => given.Tick();

static IEnumerable<Meter> States(Meter current)
{
    for (int i = 0; i < 3; i++)
    {
        yield return current;
        current.Tick();
    }
}

struct Meter
{
    public int Value;
    public int Tick() => ++Value;

    public IEnumerable<int> Ticks(int count)
    {
        while (count-- > 0) yield return Tick();
    }
}

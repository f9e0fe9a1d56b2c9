// An await in the middle of an expression must not change what was computed before it.
int x = 1;
Console.WriteLine(x + await Then(() => x = 10) + x);

int[] numbers = [1, 2, 3], first = numbers;
int at = 0;
numbers[at] += await Then(() => { numbers = [7, 8, 9]; return at = 2; });
Console.WriteLine($"{string.Join(",", first)} {string.Join(",", numbers)} {await Later(at),4:D2} {at++} {await Later(at)}");

var point = new Point { X = 1, Y = 2 };
Show(point, await Then(() => point.X = 50), point);
point.Y += await Then(() => point.Y = 100);
Console.WriteLine(point);

var box = new Box { Value = 1 };
var kept = box;
box.Value = await Then(() => { box = new Box(); return 5; });
box.Property += await Then(() => box.Property = 30);
box[await Later(1)] += await Later(2);
Console.WriteLine($"{kept.Value} {box.Value} {box.Property}");

Add(ref first[await Later(1)], 4);
Add(ref kept.Value, await Then(() => kept.Value = 20));
Named(b: await Later(1), a: await Later(2));
Console.WriteLine(first[1] + " " + kept.Value);

Box none = null;
Console.WriteLine(none?.Twice(await Later(1)) ?? await Later(-1));
Console.WriteLine(kept?.Twice(await Later(4)));
none ??= new Box { Value = await Later(3), Property = await Later(4) };
Console.WriteLine(none.Value > 5 && await Later(true) || await Later(false) ? await Later("yes") : await Later("no"));

var (left, right) = (await Later("left"), await Later(2.5));
(x, at) = (at, await Then(() => at = 77));
List<int> list = [x, ..await Later(first), at, await Then(() => x = 0)];
var table = new Dictionary<string, int> { [await Later("k")] = await Later(1), [left] = x };
Console.WriteLine($"{right} {string.Join(",", list)} {string.Join(",", table)}");

object shape = 7;
Console.WriteLine(shape switch
{
    int n when await Later(n > 10) => "large",
    int n when await Later(n > 5) => await Later("medium " + n),
    _ => "other",
});
switch (await Later("b"))
{
    case "a": break;
    case "b" when await Later(false): break;
    default: Console.WriteLine(await Later(await Later(point with { X = await Later(9) }))); break;
}

int? maybe = 3;
maybe += await Then<int?>(() => maybe = null) ?? 1;
decimal price = 1.5m;
price *= await Then(() => price = 4m);
string text = "a";
text += await Then(() => text = "b");
Func<int, int> function = n => n + 1;
Console.WriteLine($"{maybe} {price} {text} {function(await Then(() => { function = n => -n; return 1; }))}");

var counter = new Counter();
await counter.Step();
Console.WriteLine(counter.Count);

static async Task<T> Later<T>(T value)
{
    await Task.Yield();
    return value;
}

static async Task<T> Then<T>(Func<T> action)
{
    await Task.Yield();
    return action();
}

static void Show(Point before, int middle, Point after) => Console.WriteLine($"{before} {middle} {after}");
static void Add(ref int total, int amount) => total += amount;
static void Named(int a, int b) => Console.WriteLine($"a={a} b={b}");

record struct Point(int X, int Y);

// An async method of a struct works on a copy.
struct Counter
{
    public int Count;

    public async Task Step()
    {
        Count++;
        await Task.Yield();
        Console.WriteLine(++Count);
    }
}

class Box
{
    public int Value;
    public int Property { get; set; }
    public int Twice(int n) => 2 * n;

    public int this[int i]
    {
        get { Console.WriteLine("get " + i); return i; }
        set => Console.WriteLine("set " + i + " " + value);
    }
}

// The orders, snapshots and argument checks of the concurrent collections, as one or two threads see them.
using System.Collections.Concurrent;

void Show<T>(string label, IEnumerable<T> items) => Console.WriteLine($"{label}: {string.Join(" ", items)}");
void OnAnotherThread(ThreadStart body) { var thread = new Thread(body); thread.Start(); thread.Join(); }
void Try(string label, Action action)
{
    try { action(); Console.WriteLine($"{label}: fine"); }
    catch (Exception e) { Console.WriteLine($"{label}: {e.GetType().Name}"); }
}

foreach (IProducerConsumerCollection<string> any in new IProducerConsumerCollection<string>[]
         { new ConcurrentQueue<string>(["a", "b"]), new ConcurrentStack<string>(["a", "b"]), new ConcurrentBag<string>(["a", "b"]) })
{
    any.TryAdd(null);
    any.TryAdd("c");
    using IEnumerator<string> before = any.GetEnumerator();
    any.TryTake(out string first);
    string[] copy = ["-", "-", "-", "-", "-"];
    any.CopyTo(copy, 1);
    int seen = 0;
    while (before.MoveNext()) seen++;
    Show($"{any.GetType().Name} gave {first}, has {any.Count}, had {seen}", copy);
    Try("  no room", () => any.CopyTo(copy, 3));
    Try("  negative", () => any.CopyTo(copy, -1));
    Try("  null", () => any.CopyTo(null, 0));
}

var stack = new ConcurrentStack<(int, int)>();
stack.PushRange([(1, 1), (2, 2), (3, 3), (4, 4)], 1, 3);
var popped = new (int, int)[4];
Show($"popped {stack.TryPopRange(popped, 1, 2)}, {stack.TryPopRange(popped, 0, 0)}, left {stack.Count}", popped);
Try("past the end", () => stack.PushRange(popped, 3, 2));
Try("negative count", () => stack.TryPopRange(popped, 0, -1));

var bag = new ConcurrentBag<int> { 1, 2, 3, 4, 5 };
OnAnotherThread(() =>
{
    bag.Add(6);
    bag.Add(7);
    Show("bag", bag);
    Show("own newest, then the other's oldest", Enumerable.Range(0, 5).Select(_ => bag.TryTake(out int n) ? n : 0));
});
bag.Add(8);
Show($"peek {bag.TryPeek(out int peeked)} {peeked}", bag.ToArray());

var numbers = new ConcurrentDictionary<int, int>(2, 5);
foreach (int key in new[] { 40, 3, -8, 17, 10, 24, 1000, 5, 77, 31, 62, -1 })
{
    numbers[key] = key;
    Show("keys", numbers.Keys);
}
foreach (var pair in numbers) numbers[pair.Key == 77 ? 31 : 77] = 0;
Show("values", numbers.Values);
Console.WriteLine($"{numbers.TryRemove(KeyValuePair.Create(3, 4))} {numbers.TryRemove(KeyValuePair.Create(3, 3))} {numbers.GetValueOrDefault(3, -1)}");
numbers.Clear();
Console.WriteLine($"{numbers.IsEmpty} {numbers.GetOrAdd(1, (key, extra) => key + extra, 5)} {numbers.AddOrUpdate(1, (key, by) => by, (key, old, by) => old * by, 7)}");

var places = new ConcurrentDictionary<string, (int X, int Y)>(StringComparer.OrdinalIgnoreCase) { ["Home"] = (1, 2) };
(int X, int Y) home = places["HOME"];
home.X = 9;
Show($"{places.TryUpdate("home", (3, 4), home)} {places.TryUpdate("home", (5, 6), (1, 2))}", places);
int updates = 0;
places.AddOrUpdate("home", (0, 0), (key, old) => { updates++; places[key] = old; return (old.X + 1, old.Y); });
Show($"an equal value meanwhile is no change: {updates}", places);
places.AddOrUpdate("home", (0, 0), (key, old) => { places.TryRemove(key, out _); return old; });
Show("removed meanwhile", places);
IDictionary<string, (int, int)> plain = places;
Try("duplicate", () => plain.Add("HOME", (0, 0)));
Try("Keys is read-only", () => plain.Keys.Add("work"));
Try("null factory", () => places.GetOrAdd("home", (Func<string, (int, int)>)null));
Try("no locks", () => new ConcurrentDictionary<int, int>(0, 1));
Try("same key twice", () => new ConcurrentDictionary<int, int>([new(1, 1), new(1, 2)]));
Console.WriteLine($"{places.Remove("home", out var gone)} {gone} {plain.Count}");

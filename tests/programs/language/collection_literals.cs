// Collection expressions for each kind of target, spreads, and indexes from the end.
using System.Collections;

int[] array = [1, 2, 3];
List<long> list = [0, .. array, 4];
HashSet<int> set = [.. array, .. array, 9];
IEnumerable<int> sequence = [.. array.Where(n => n > 1), 7];
IReadOnlyList<string> readOnly = ["a", null];
IList<double> changeable = [1, 2.5f, 'a'];
ICollection<object> objects = [1, "s", .. array, .. "hi"];
changeable.Add(4);
Show(array); Show(list); Show(set); Show(sequence); Show(readOnly); Show(changeable); Show(objects);
Console.WriteLine($"{changeable is List<double>} {sequence is int[]} {sequence is List<int>} {readOnly.Count}");
try { ((IList<string>)readOnly)[0] = "b"; }
catch (NotSupportedException) { Console.WriteLine("read-only"); }

int[][] jagged = [[1], [], [.. array, 4], array];
List<(string Name, int? Age)> people = [("a", 1), ("b", null)];
List<Func<int, int>> steps = [n => n + 1, Math.Abs];
Dictionary<string, List<int>> groups = [];
groups["g"] = [5];
byte[] bytes = [1, 255];
Show(jagged.Select(row => row.Length)); Show(people); Show(steps.Select(step => step(-4))); Show(bytes);

// A spread copies at once, and the elements are evaluated from left to right.
int[] copy = [.. array];
array[0] = 100;
array = [.. array, .. array];
Show(copy); Show(array);
Bag bag = [Note(1), .. Noted(2, 3), Note(4)];
Console.WriteLine();
Spot spot = new() { X = 1 };
Spot[] spots = [spot, spot];
Spot[] moreSpots = [.. spots];
spots[0].X = 2;
Console.WriteLine($"{spot.X} {spots[1].X} {moreSpots[0].X}");
try { int[] missing = null; Show<int>([.. missing]); }
catch (Exception e) when (e is NullReferenceException or ArgumentNullException) { Console.WriteLine("no spread"); }

Show(Pair("x")); Show([1, 2.5]); Show(array.Length > 9 ? copy : []); Show((List<char>)['o', 'k']);
List<int> absent = null;
Show(absent ?? [8]);
absent ??= [];
Console.WriteLine($"{absent.Count} {Calls.Pick([1])} {Calls.Pick(["s"])} {Calls.Prefer([1])}");
int[] empty = [], alsoEmpty = [];
Console.WriteLine($"{empty == alsoEmpty} {((List<int>)[1, 2, 3, 4, 5]).Capacity}");

Console.WriteLine($"{copy[^1]} {list[^2]} {"word"[^1]} {readOnly[^2]} {jagged[^2][^1]} {copy[^copy.Length]}");
copy[^1] = 30;
copy[^Note(2)] += 5;
list[^1]++;
spots[^1].X = 6;
(copy[0], copy[^1]) = (copy[^1], copy[0]);
Show(copy); Show(list);
Console.WriteLine($"{spots[1].X} {bag[^Note(1)]} {copy?[^1]}");
try { Console.WriteLine(copy[^0]); }
catch (IndexOutOfRangeException) { Console.WriteLine("past the array"); }
try { Console.WriteLine(absent[^1]); }
catch (ArgumentOutOfRangeException) { Console.WriteLine("before the list"); }

static int Note(int value) { Console.Write($"<{value}>"); return value; }
static IEnumerable<int> Noted(params int[] values) { foreach (int value in values) yield return Note(value); }
static T[] Pair<T>(T item) => [item, item];
static void Show<T>(IEnumerable<T> items) => Console.WriteLine($"{typeof(T).Name}: {string.Join(",", items)}");

struct Spot { public int X; }

class Bag : IEnumerable<int>
{
    readonly List<int> items = [];
    public Bag() => Console.Write("new ");
    public int Count { get { Console.Write("count "); return items.Count; } }
    public int this[int index] => items[index];
    public void Add(int item) { Console.Write($"add{item} "); items.Add(item); }
    public IEnumerator<int> GetEnumerator() => items.GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}

static class Calls
{
    public static string Pick(int[] items) => "ints";
    public static string Pick(long[] items) => "longs";
    public static string Pick(List<string> items) => "strings";
    public static string Prefer(IEnumerable<int> items) => "sequence";
    public static string Prefer(List<int> items) => "list";
}

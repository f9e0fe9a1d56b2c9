// The members of List<T>: growth, ranges, searches, sorting, bad arguments, and changes during an enumeration.
var list = new List<int>();
for (int i = 0; i < 9; i++) { Console.Write(list.Capacity + " "); list.Add(i * 7 % 10); }
Show(list);
list.Insert(0, 5);
list.Insert(list.Count, 7);
list.InsertRange(2, new[] { 20, 21 });
list.InsertRange(1, Enumerable.Range(30, 3).Where(n => n != 31));
Show(list);
Print(list.Remove(7), list.Remove(99), list.RemoveAll(n => n >= 20), list.Count, list.Capacity);
list.RemoveRange(1, 2);
list.RemoveAt(list.Count - 1);
list.InsertRange(1, list);
Show(list);
Print(list.IndexOf(5), list.IndexOf(5, 2), list.IndexOf(5, 2, 2), list.LastIndexOf(5), list.LastIndexOf(5, 3));
Print(list.Find(n => n > 5), list.Find(n => n > 50), list.FindLast(n => n < 5), list.FindIndex(4, n => n == 1));
Print(list.FindLastIndex(n => n == 8), list.Exists(n => n == 3), list.TrueForAll(n => n < 10), list.Contains(9));
Show(list.FindAll(n => n % 2 == 0).ConvertAll(n => $"<{n}>"));
list.Reverse(0, 3);
Show(list.GetRange(0, 4));
list.Sort();
Print(list.BinarySearch(9), list.BinarySearch(3), list.BinarySearch(100), list.EnsureCapacity(40));
list.Sort((a, b) => b - a);
list.TrimExcess();
var target = new int[5];
list.CopyTo(1, target, 2, 3);
Print(string.Join(",", target), list.Capacity, list.ToArray().Length, list);

// The sort is not stable, and leaves equal keys where .NET leaves them.
List<(int Key, int Id)> pairs = Enumerable.Range(0, 40).Select(i => (i * 11 % 4, i)).ToList();
pairs.Sort((a, b) => a.Key - b.Key);
Show(pairs.Select(pair => pair.Id));
var words = new List<string> { "pear", null, "Fig", "apple" };
words.Sort(StringComparer.Ordinal);
Print(string.Join("|", words), words.IndexOf(null), words.Remove(null), words.Contains(null));

var view = words.AsReadOnly();
words.Add("late");
Print(view.Count, view[3], view.IndexOf("pear"), ((ICollection<string>)view).IsReadOnly);
Fail(() => ((IList<string>)view).Add("x"), () => ((IList<string>)view)[0] = "x");
Fail(() => _ = list[-1], () => list[list.Count] = 0, () => list.Insert(99, 0), () => list.RemoveAt(99));
Fail(() => list.RemoveRange(1, 99), () => list.GetRange(-1, 1), () => list.IndexOf(1, 99), () => list.Capacity = 1);
Fail(() => list.AddRange(null), () => list.Find(null), () => new List<int>(-1), () => list.CopyTo(target));
Fail(() => new List<object> { new(), new() }.Sort(), () => list.Sort((a, b) => throw new FormatException()));

Fail(During(l => l.Add(1)), During(l => l[0] = 1), During(l => l.Remove(99)), During(l => l.Sort()));
Fail(During(l => l.Clear()), During(l => l.Capacity = 50), During(l => l.AddRange(new int[0])));
Fail(During(l => l.RemoveAll(n => n > 9)), During(l => l.Reverse()), () => list.ForEach(n => list.Remove(n)));

// The enumerator is a struct, so a copy has its own place.
List<string>.Enumerator first = words.GetEnumerator();
first.MoveNext();
List<string>.Enumerator second = first;
second.MoveNext();
Print(first.Current, second.Current);

static Action During(Action<List<int>> change) => () =>
{
    var changed = new List<int> { 1, 2 };
    foreach (int item in changed) change(changed);
};

static void Show<T>(IEnumerable<T> items) => Console.WriteLine("[" + string.Join(" ", items) + "]");
static void Print(params object[] values) => Console.WriteLine(string.Join(" ", values.Select(v => v ?? "null")));

// Prints the type of the exception that each action throws.
static void Fail(params Action[] actions)
{
    foreach (Action action in actions)
        try { action(); Console.Write("none "); }
        catch (Exception e) { Console.Write(e.GetType().Name.Replace("Exception", " ")); }
    Console.WriteLine();
}

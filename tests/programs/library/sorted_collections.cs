// SortedSet, SortedDictionary and SortedList, and the comparers that order them.
var set = new SortedSet<int>();
for (int i = 0; i < 200; i++) set.Add(i * 37 % 101);
for (int i = 0; i < 101; i++)
    if (i % 9 != 0) set.Remove(i);
Show(set);
Show(set.Reverse().Take(3));
Print(set.Min, set.Max, set.Count, set.Add(9), set.Contains(10));
Print(set.RemoveWhere(n => n > 50), new SortedSet<int>().Min);
set.UnionWith(new[] { 4, 100 });
set.ExceptWith(new[] { 0 });
set.SymmetricExceptWith(new[] { 9, 1, 1 });
set.IntersectWith(Enumerable.Range(0, 40));
Show(set);
Print(set.IsSubsetOf(Enumerable.Range(0, 40)), set.IsSupersetOf(new[] { 1, 4 }), set.SetEquals(set.ToList()));
Fail(() => { foreach (int n in set) set.Add(n); }, () => { foreach (int n in set) set.Contains(n); });
Show(new SortedSet<string>(new[] { "ccc", "a", "bb", "dd" }, Comparer<string>.Create((x, y) => y.Length - x.Length)));
Fail(() => new SortedSet<object> { new() }, () => new SortedSet<object> { new(), new() });

var counts = new SortedDictionary<char, int>();
foreach (char c in "synchronization") counts[c] = counts.GetValueOrDefault(c) + 1;
Show(counts);
Print(counts.Remove('n'), counts.Remove('n'), counts.ContainsValue(2), counts.TryGetValue('q', out int q), q);
Print(string.Concat(counts.Keys), counts.Values.Sum(), counts.First().Key, counts.Last(), counts.TryAdd('a', 9));
Fail(() => counts.Add('a', 1), () => _ = counts['q'], () => new SortedDictionary<string, int>().Add(null, 1));
Fail(() => { foreach (var pair in counts) counts[pair.Key] = 0; });
Fail(() => { foreach (char key in counts.Keys) counts.Remove(key); });

var prices = new SortedList<string, decimal>(StringComparer.Ordinal) { ["tea"] = 2, ["Cake"] = 3.5m, ["bun"] = 1 };
prices.Add("jam", 0.25m);
prices["tea"]++;
Show(prices);
Print(prices.IndexOfKey("jam"), prices.IndexOfKey("x"), prices.IndexOfValue(3), prices.Keys[0], prices.Values[^1]);
prices.RemoveAt(0);
Print(prices.Remove("jam"), prices.GetKeyAtIndex(0), prices.GetValueAtIndex(1), prices.Count);
Fail(() => prices.Add("tea", 1), () => _ = prices["x"], () => prices.RemoveAt(5), () => prices.Keys.Add("x"));
Fail(() => { foreach (var pair in prices) prices[pair.Key] = 0; });

Print(Comparer<string>.Default.Compare(null, "a"), Comparer<int?>.Default.Compare(2, null));
Print(Comparer<double>.Default.Compare(double.NaN, 0), Comparer<Release>.Default.Compare(new(1, 2), new(1, 10)));
Print(EqualityComparer<int?>.Default.Equals(null, null), EqualityComparer<object>.Default.Equals(1, 1L));
Show(new SortedSet<Release> { new(2, 0), new(1, 10), new(1, 2), new(2, 0) });
Show(new SortedSet<Release?> { new(2, 0), null, new(1, 2) });
Show(new SortedSet<(DayOfWeek, int)> { (DayOfWeek.Friday, 1), (DayOfWeek.Monday, 2), (DayOfWeek.Monday, 1) });

Tuple<int, string> old = Tuple.Create(1, "a");
var (number, text) = old;
Print(old, old.Equals(Tuple.Create(1, "a")), old == Tuple.Create(1, "a"));
Print(number, text, Tuple.Create(1, 2.5, 'c').Item3);
Show(new SortedSet<Tuple<int, string>> { Tuple.Create(2, "a"), Tuple.Create(1, "b"), old });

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

readonly struct Release(int major, int minor) : IComparable<Release>
{
    int Rank => major * 100 + minor;
    public int CompareTo(Release other) => Rank - other.Rank;
    public override string ToString() => $"{major}.{minor}";
}

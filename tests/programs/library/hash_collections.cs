// Dictionary and HashSet: their members, their order after removals, and the changes that end an enumeration.
var ages = new Dictionary<string, int> { { "ann", 1 }, { "bo", 2 }, { "cy", 3 }, { "di", 4 } };
Print(ages.Remove("bo"), ages.Remove("ann", out int removed), removed, ages.Remove("nobody"), ages.Count);
ages["ed"] = 5;
ages["flo"] = 6;
ages["gus"] = 7;
ages["cy"] += 10;
Show(ages);
Print(ages.TryAdd("ed", 0), ages.TryGetValue("x", out int absent), absent, ages.ContainsValue(13), ages.Keys.Count);
Print(ages.GetValueOrDefault("x"), ages.GetValueOrDefault("x", -1), ages.Keys.Contains("di"), ages.Values.Sum());
var keys = ages.Keys;
ages.Add("hal", 8);
Show(keys);
Show(new Dictionary<string, int>(ages.Where(pair => pair.Value % 2 == 0)));
Print(new Dictionary<string, int>(ages, StringComparer.OrdinalIgnoreCase)["GUS"], ages.First(), ages);
ICollection<KeyValuePair<string, int>> entries = ages;
Print(entries.Contains(new("di", 4)), entries.Remove(new("di", 5)), entries.Remove(KeyValuePair.Create("di", 4)));
IReadOnlyDictionary<string, int> readOnly = ages;
Print(readOnly["ed"], readOnly.Count, string.Join(",", readOnly.Values));
Fail(() => _ = ages["x"], () => ages.Add("ed", 1), () => ages[null] = 1, () => ages.ContainsKey(null));
Fail(() => ((ICollection<string>)keys).Add("x"), () => keys.CopyTo(new string[1], 0));
Fail(During(d => d[3] = 0), During(d => d[1] = 0), During(d => d.Remove(2)), During(d => d.Clear()));
foreach (string name in ages.Keys)
    if (ages[name] > 6) ages.Remove(name);
Show(ages);

// Every key lands in one bucket, and some hashes are negative.
var crowded = new Dictionary<Clash, int>();
for (int i = 0; i < 30; i++) crowded[new Clash(i % 20)] = i;
for (int i = 0; i < 20; i += 3) crowded.Remove(new Clash(i));
crowded[new Clash(50)] = 50;
Show(crowded.Values);
var byLastDigit = new Dictionary<int, string>(new LastDigit()) { [11] = "a", [21] = "b", [-5] = "c" };
Show(byLastDigit);
Show(new Dictionary<double, int> { [double.NaN] = 1, [0.0] = 2, [-0.0] = 3, [double.NaN] = 4 });
Show(new Dictionary<object, int> { [1] = 1, [1L] = 2, ["1"] = 3, ['1'] = 4, [1] = 5 });

var set = new HashSet<int> { 5, 3, 9, 3, 1 };
Print(set.Add(5), set.Add(7), set.Remove(3), set.Remove(3), set.Contains(9), set.Count, set.RemoveWhere(n => n == 5));
set.UnionWith(new[] { 2, 4, 6, 9 });
Show(set);
set.IntersectWith(new List<int> { 9, 6, 4, 2, 2, 100 });
set.ExceptWith(new[] { 4 });
set.SymmetricExceptWith(new[] { 9, 10, 10, 11 });
Show(set);
int[] same = { 2, 6, 10, 11, 11 }, more = { 2, 6, 10, 11, 12 };
Print(set.SetEquals(same), set.IsSubsetOf(same), set.IsProperSubsetOf(same), set.IsProperSubsetOf(more));
Print(set.IsSupersetOf(more), set.IsProperSupersetOf(new[] { 2 }), set.Overlaps(more), set.Overlaps(new int[0]));
var names = new HashSet<string>(StringComparer.OrdinalIgnoreCase) { "Ann", "ANN", null };
Print(names.Count, names.Contains(null), names.TryGetValue("ann", out string stored), stored);
Fail(() => { foreach (int n in set) set.Add(n + 100); }, () => { foreach (int n in set) set.Remove(n); });
Print(set.Count, HashCode.Combine(1, "a") == HashCode.Combine(1, "a"));

static Action During(Action<Dictionary<int, int>> change) => () =>
{
    var changed = new Dictionary<int, int> { [1] = 1, [2] = 2 };
    foreach (var pair in changed) change(changed);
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

record Clash(int Id)
{
    public override int GetHashCode() => int.MinValue;
}

class LastDigit : IEqualityComparer<int>
{
    public bool Equals(int x, int y) => x % 10 == y % 10;
    public int GetHashCode(int value) => value % 10;
}

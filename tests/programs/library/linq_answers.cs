// The LINQ operators that return one value, on full and on empty sequences.
int[] numbers = { 5, 3, 8, 1 }, none = { };
string[] words = { "pear", "fig", null, "plum" };
IEnumerable<int>[] sources = { numbers, numbers.ToList(), numbers.Where(n => true), new Queue<int>(numbers) };
foreach (IEnumerable<int> items in sources)
{
    Print(items.First(), items.First(n => n < 5), items.Last(), items.Last(n => n > 4), items.Single(n => n > 5));
    Print(items.ElementAt(2), items.ElementAtOrDefault(4), items.FirstOrDefault(n => n > 9, -1), items.Count());
    Fail(() => items.Single(), () => items.SingleOrDefault(n => n > 3));
    Fail(() => items.ElementAt(4), () => items.ElementAt(-1));
}
Print(none.FirstOrDefault(), none.LastOrDefault(7), none.SingleOrDefault(), words.FirstOrDefault(word => word == "x"));
Print(none.Any(), none.All(n => false), numbers.Any(n => n > 7), words.Contains(null), numbers.LongCount());
Print(words.Contains("FIG", StringComparer.OrdinalIgnoreCase), "text".Count(char.IsLetter), "text".Max());
Print(numbers.SequenceEqual(numbers.ToList()), numbers.SequenceEqual(numbers.Take(3)), none.SequenceEqual(none));
Fail(() => none.First(), () => none.Last(), () => none.Single(), () => numbers.First(n => n > 9));

Print(numbers.Sum(), numbers.Average(), numbers.Min(), numbers.Max(), none.Sum());
Print(numbers.Sum(n => n * 1000000000L), numbers.Sum(n => n / 2.0), numbers.Sum(n => n * 0.1f));
Print(numbers.Sum(n => n * 1.10m), numbers.Max(n => -n));
Print(numbers.Average(n => (long)n), numbers.Average(n => n / 3f), numbers.Average(n => (decimal)n));
Print(words.Min(), words.Max(), words.Max(word => word?.Length), words.Sum(word => word?.Length));
Print(words.MinBy(word => word?.Length), words.MaxBy(word => word?.Length), new string[0].Max(), new int?[0].Min());
int?[] gaps = { 4, null, 1 };
Print(gaps.Sum(), gaps.Average(), gaps.Min(), gaps.Count(), new int?[1].Sum(), new double?[1].Average());
double[] reals = { 1, double.NaN, 3 };
Print(reals.Min(), reals.Max(), reals.Sum(), new[] { int.MaxValue, int.MaxValue }.Average());
Print(new[] { TimeSpan.FromSeconds(2), TimeSpan.Zero }.Max(), new[] { (2, "a"), (1, "b") }.Min());
Fail(() => none.Min(), () => none.Average(), () => none.MaxBy(n => n), () => new[] { int.MaxValue, 1 }.Sum());
Fail(() => new[] { long.MinValue, -1 }.Sum(), () => new[] { new object(), new object() }.Max());

Print(numbers.Aggregate((a, b) => a * 10 + b), numbers.Aggregate("", (text, n) => n + text));
Print(numbers.Aggregate((Sum: 0, Count: 0), (s, n) => (s.Sum + n, s.Count + 1), s => s.Sum / s.Count));
Fail(() => none.Aggregate((a, b) => a), () => ((int[])null).Sum(), () => numbers.Any(null));

static void Print(params object[] values) => Console.WriteLine(string.Join(" ", values.Select(v => v ?? "null")));

// Prints the type of the exception that each action throws.
static void Fail(params Action[] actions)
{
    foreach (Action action in actions)
        try { action(); Console.Write("none "); }
        catch (Exception e) { Console.Write(e.GetType().Name.Replace("Exception", " ")); }
    Console.WriteLine();
}

// The LINQ operators that return a sequence or a collection.
int[] numbers = { 5, 3, 8, 3, 1, 8, 9 };
string[] words = { "pear", "fig", "plum", "apple", "Fig", "kiwi" };
Show(numbers.Where((n, i) => n > i).Select((n, i) => n * 10 + i));
Show(words.Take(2).SelectMany(word => word));
Show(words.Skip(4).SelectMany(word => word.Take(2), (word, c) => word + ":" + c));
Show(numbers.Skip(2).Take(4).Skip(1).Take(9));
Show(numbers.Skip(-1).Take(2).Concat(numbers.Skip(99)).Concat(numbers.Take(-1)).Append(0).Prepend(-1));
Show(numbers.TakeWhile(n => n != 1).SkipWhile(n => n != 8).Concat(numbers.TakeLast(2)).Concat(numbers.SkipLast(5)));
Show(numbers.Chunk(3).Select(chunk => string.Concat(chunk)));
Show(numbers.Zip(words, (n, word) => word + n));
Show(words.Zip(numbers.Reverse()).Where(pair => pair.Second > 7));
Show(words.Index().Skip(4));
Show(Enumerable.Empty<int>().DefaultIfEmpty(4).Concat(Enumerable.Range(-1, 3)).Concat(Enumerable.Repeat(7, 2)));
object[] mixed = { 1, "a", null, 2.5, 2, "b" };
Print(string.Concat(mixed.OfType<string>()), mixed.OfType<int>().Sum(), numbers.Cast<object>().Last());
Fail(() => mixed.Cast<int>().ToList(), () => numbers.Cast<long>().ToList(), () => numbers.Chunk(0));

Show(numbers.Distinct());
Show(words.Distinct(StringComparer.OrdinalIgnoreCase).DistinctBy(word => word[0]));
Show(numbers.Union(new[] { 2, 9 }));
Show(numbers.Intersect(new[] { 9, 8, 7 }).Concat(numbers.Except(new[] { 5, 1 })));

// These sorts are stable.
Show(words.OrderBy(word => word.Length));
Show(words.OrderByDescending(word => word.Length));
Show(words.OrderBy(word => word.Length).ThenByDescending(word => word, StringComparer.Ordinal));
Show(words.OrderBy(word => word.Contains('p')).ThenBy(word => word[^1]).OrderBy(word => word.Length > 4));
Show(Enumerable.Range(0, 40).OrderBy(n => n % 3));
Show(numbers.Order().Concat(numbers.OrderDescending().Take(2)));
Show(new int?[] { 2, null, 1 }.OrderBy(n => n).Select(n => n ?? -1));
Print(words.OrderBy(word => word.Length).First(), words.OrderByDescending(word => word.Length).Last());
Fail(() => mixed.OrderBy(item => item).ToList());

foreach (IGrouping<int, string> group in words.GroupBy(word => word.Length))
    Console.WriteLine($"{group.Key}: {group.Count()} {string.Join(",", group)}");
Show(words.GroupBy(word => word[0], word => word.Length).Select(group => (group.Key, group.Sum())));
Show(numbers.GroupBy(n => n % 2 == 0, (isEven, items) => $"{isEven}={items.Max()}"));
Show(words.GroupBy(word => word.Length > 4 ? null : "short").Select(group => group.Key ?? "null"));
Show(numbers.CountBy(n => n).Where(pair => pair.Value > 1));
ILookup<char, string> byInitial = words.ToLookup(word => word[0]);
Print(byInitial.Count, string.Concat(byInitial['p']), byInitial['z'].Count(), byInitial.Contains('F'));
Show(numbers.Join(words, n => n, word => word.Length, (n, word) => n + word));
Show(numbers.Take(3).GroupJoin(words, n => n, word => word.Length, (n, matches) => (n, matches.Count())));

Show(words.Take(3).ToDictionary(word => word, word => word.Length));
Show(words.Take(2).ToDictionary(word => word[0]).Select(pair => (pair.Value, pair.Key)).ToDictionary());
Print(numbers.ToHashSet().Count, numbers.ToList().Capacity, numbers.ToArray() == numbers);
Fail(() => numbers.ToDictionary(n => n), () => words.ToDictionary(word => (string)null));
Fail(() => Enumerable.Range(0, -1), () => Enumerable.Range(int.MaxValue, 2), () => Enumerable.Repeat(0, -1));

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

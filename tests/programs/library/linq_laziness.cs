// How much of its source a query reads, when it does so, and when it lets go of it.
IEnumerable<int> query = Source(4).Where(n => Note("w", n) % 2 == 0).Select(n => Note("s", n) * 10);
Console.WriteLine("built");
Show(query);
Print(query.First());
Print(query.Any());
Print(query.Count());
Show(Source(9).Take(2));
Show(Source(9).Take(0));
Show(Source(9).Skip(1).TakeWhile(n => n < 3));
Show(Source(2).Zip(Source(9)));
Show(Source(1).Concat(Source(9)).Take(2));
Show(Source(3).Reverse().Take(1));
Show(Source(3).OrderBy(n => -Note("k", n)).Take(2));
Print(Source(9).Contains(2), Source(9).All(n => n < 2), Source(9).ElementAt(1));
Fail(() => Source(9).Single(), () => Source(9).Select(n => 1 / (n - 2)).ToList());

// Over a list, a selector runs only for the items that are needed.
var list = new List<int> { 1, 2, 3, 4 };
IEnumerable<int> selected = list.Select(n => Note("s", n));
Print(selected.Last(), selected.ElementAt(1), selected.Skip(2).First());
Print(selected.Count());
Print(list.Last(n => Note("p", n) < 4));

// A query sees its source and its captured variables as they are when it runs.
int limit = 2;
IEnumerable<int> large = list.Where(n => n > limit), tail = list.Skip(3), sorted = list.OrderByDescending(n => n);
List<int> snapshot = large.ToList();
var groups = list.GroupBy(n => n % 2);
limit = 3;
list.Add(5);
Show(large.Concat(tail).Concat(sorted).Concat(snapshot));
Show(groups.Select(group => group.Count()));
Fail(During(list.Where(n => true)), During(list.Select(n => n)), During(list.Distinct()), During(list.ToList()));
Fail(During(list.OrderBy(n => n)), During(list.Take(2)), During(Enumerable.Reverse(list)));

// Arguments are checked at once.
Fail(() => ((int[])null).Where(n => true), () => list.Select((Func<int, int>)null), () => list.Concat(null));

IEnumerable<Thread> threads = Enumerable.Range(0, 2).Select(_ => new Thread(() => { }));
foreach (Thread thread in threads) thread.Start();
Fail(() => threads.First().Join());

IEnumerable<int> grown = Enumerable.Empty<int>();
for (int i = 0; i < 2000; i++) grown = grown.Append(i);
Print(grown.Sum(), grown.Count(), list.Concat(Source(2)).Count());

// These take constant time.
IEnumerable<int> huge = Enumerable.Range(-5, int.MaxValue - 9);
Print(huge.Contains(int.MaxValue), huge.Contains(2000000000), huge.Contains(-6), huge.Last(), huge.Append(1).Count());
Fail(() => huge.Concat(huge).Count());

// TakeLast gives no more than it was asked for, even if the collection grows once it has been counted.
Show(new Growing { 1, 2, 3 }.TakeLast(2));
Show(new Growing { 1 }.TakeLast(2));

try { list.Zip(list, (IEnumerable<int>)null); }
catch (ArgumentNullException e) { Print(e.ParamName); }

Action During(IEnumerable<int> items) => () => { foreach (int item in items) list[0] = item; };
static int Note(string step, int value) { Console.Write($"{step}{value} "); return value; }

static IEnumerable<int> Source(int count)
{
    try { for (int n = 1; n <= count; n++) yield return Note("", n); }
    finally { Console.Write("end "); }
}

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

// It gains an item whenever it is enumerated, as if another thread had just added one.
class Growing : ICollection<int>
{
    readonly List<int> items = new List<int>();

    public int Count => items.Count;
    public bool IsReadOnly => false;
    public void Add(int item) => items.Add(item);
    public void Clear() => items.Clear();
    public bool Contains(int item) => items.Contains(item);
    public void CopyTo(int[] array, int index) => items.CopyTo(array, index);
    public bool Remove(int item) => items.Remove(item);
    System.Collections.IEnumerator System.Collections.IEnumerable.GetEnumerator() => GetEnumerator();

    public IEnumerator<int> GetEnumerator()
    {
        items.Add(9);
        return items.GetEnumerator();
    }
}

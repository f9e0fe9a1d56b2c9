// What an iterator remembers between elements, and what each new enumeration starts from.
using System.Collections;

IEnumerable<int> lazy = Countdown(-1);
Console.WriteLine("nothing has run");
try { lazy.GetEnumerator().MoveNext(); }
catch (ArgumentException) { Console.WriteLine("now it has"); }

IEnumerable<int> three = Countdown(3);
foreach (int a in three)
    foreach (int b in three) Console.Write($"{a}{b} ");
Console.WriteLine();
IEnumerator<int> first = three.GetEnumerator(), second = three.GetEnumerator();
Console.WriteLine($"{first.MoveNext()} {first.MoveNext()} {second.MoveNext()}");
Console.WriteLine($"{first.Current} {second.Current} {((IEnumerator)first).Current} {first == second}");
while (first.MoveNext()) { }
Console.WriteLine($"{first.MoveNext()} {first.Current}");
try { first.Reset(); }
catch (NotSupportedException) { Console.WriteLine("no reset"); }

Console.WriteLine(string.Join(" ", Fibonacci().Where(n => n % 2 == 0).Take(12)));
foreach (object item in EveryKind()) Console.Write($"[{item}]");
Console.WriteLine();

List<Func<int>> closures = Closures().ToList();
Console.WriteLine(string.Join(" ", closures.Select(closure => closure())));
int step = 1;
IEnumerable<int> Stepping() { for (int n = 0; n < 20; n += step) yield return n; }
foreach (int n in Stepping()) { Console.Write(n + " "); step *= 2; }
Console.WriteLine();

var tree = new Tree<string>("m");
foreach (string word in "q c x a e".Split(' ')) tree.Add(word);
Console.WriteLine($"{string.Concat(tree)} {string.Concat(tree.Map(word => word[0] - 'a' + ","))}");
Console.WriteLine(string.Join("|", tree.Children.Select(child => string.Concat(child))));
Console.WriteLine(string.Join(" ", Permutations("abc")));
Console.WriteLine(string.Join(" ", Words(new object[] { 1, "two", 3.0, null, 5 })) + Nothing().Count());

// An enumeration may move from one thread to another.
IEnumerator<long> shared = Fibonacci().GetEnumerator();
for (int i = 0; i < 3; i++)
{
    var thread = new Thread(() => { shared.MoveNext(); shared.MoveNext(); });
    thread.Start();
    thread.Join();
}
Console.WriteLine(shared.Current);

static IEnumerable<int> Countdown(int from)
{
    if (from < 0) throw new ArgumentException();
    while (from > 0) yield return from--;
}

static IEnumerable<long> Fibonacci()
{
    for ((long a, long b) = (0, 1); ; (a, b) = (b, a + b)) yield return a;
}

static IEnumerable EveryKind()
{
    byte small = 255;
    float single = 0.1f;
    decimal money = 1.50m;
    int? maybe = null;
    var pair = (Count: 1, Name: "n");
    int.TryParse("12", out int parsed);
    for (int round = 0; round < 2; round++)
    {
        yield return small++;
        yield return single *= 2;
        yield return money += money;
        yield return maybe;
        maybe = Interlocked.Increment(ref parsed);
        pair.Count++;
        yield return pair;
    }
}

static IEnumerable<Func<int>> Closures()
{
    int total = 0;
    void Add(int more) => total += more;
    for (int i = 1; i <= 3; i++)
    {
        int own = i;
        yield return () => own * 100 + i * 10 + total;
        Add(own++);
    }
}

static IEnumerable<string> Permutations(string letters)
{
    if (letters.Length == 0) yield return "";
    for (int i = 0; i < letters.Length; i++)
        foreach (string rest in Permutations(letters.Remove(i, 1))) yield return letters[i] + rest;
}

static IEnumerable<string> Words(object[] items)
{
    foreach (object item in items)
        switch (item)
        {
            case int n: yield return "int"; yield return "=" + n; break;
            case string text when text.Length > 1: yield return text; continue;
            case null: yield break;
            default: yield return "other"; break;
        }
}

static IEnumerable<int> Nothing() { yield break; }

class Tree<T>(T value) : IEnumerable<T> where T : IComparable<T>
{
    Tree<T> left, right;

    public void Add(T item)
    {
        if (item.CompareTo(value) < 0) { if (left == null) left = new(item); else left.Add(item); }
        else if (right == null) right = new(item);
        else right.Add(item);
    }

    public IEnumerable<Tree<T>> Children { get { yield return left; yield return right; } }
    public IEnumerable<R> Map<R>(Func<T, R> change) { foreach (T item in this) yield return change(item); }
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public IEnumerator<T> GetEnumerator()
    {
        if (left != null) foreach (T item in left) yield return item;
        yield return value;
        if (right != null) foreach (T item in right) yield return item;
    }
}

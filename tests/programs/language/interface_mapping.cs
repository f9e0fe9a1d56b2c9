// Which method an interface call reaches: implicit, explicit, inherited, overridden, hidden and implemented again.
foreach (ISpeaker speaker in new ISpeaker[] { new Plain(), new Hider(), new Again(), new Loud(), new Borrower() })
    Console.WriteLine($"{speaker.GetType().Name}: {speaker.Speak()}");

var both = new Both();
Console.WriteLine($"{both.Speak()} {((ISpeaker)both).Speak()} {((ISinger)both).Speak()}");
ISinger singer = new BothChild();
Console.WriteLine($"{singer.Speak()} {((ISpeaker)singer).Speak()} {singer.ToString()} {singer.Equals(singer)}");

IStore store = new Store();
store.Changed += key => Console.WriteLine("changed " + key);
store["a"] = 1;
store["a"] += 2;
store.Limit++;
IReader reader = store;
Console.WriteLine($"{reader["a"]} {store.Limit} {((ILimited)store).Limit} {store.TryTake("a", out int taken)} {taken}");
Console.WriteLine($"{store.Describe()} {((Store)store).Describe()}");

var twice = new Twice();
Console.WriteLine($"{((ISource<int>)twice).Get()} {((ISource<string>)twice).Get()} {Fetch<int>(twice)}");

object thing = both;
Console.WriteLine($"{thing is ISpeaker} {thing is IReader} {thing as IStore == null} {null is ISpeaker}");
Func<string> bound = singer.Speak;
Console.WriteLine(bound());
try { _ = (IReader)singer; }
catch (InvalidCastException) { Console.WriteLine("not a reader"); }
try { ((ISpeaker)null).Speak(); }
catch (NullReferenceException) { Console.WriteLine("nobody"); }

// The built-in types have interfaces too.
IComparable<int> five = 5;
IComparable word = "b";
IEnumerable<char> letters = "hey";
IList<int> numbers = new[] { 1, 2, 3 };
numbers[0] = 9;
Console.WriteLine($"{five.CompareTo(7)} {word.CompareTo("a")} {letters.Count()} {numbers.Count} {numbers.IndexOf(9)}");
foreach (object value in new object[] { 1, "s", 2.5, 'c', DayOfWeek.Monday, new int[0], new object() })
    Console.WriteLine($"{value is IComparable} {value is IEquatable<int>} {value is System.Collections.IEnumerable}");

static T Fetch<T>(ISource<T> source) => source.Get();

interface ISpeaker { string Speak(); }
interface ISinger { string Speak(); }
interface ISource<T> { T Get(); }
interface IReader { int this[string key] { get; } }
interface ILimited { int Limit { get; set; } }

interface IStore : IReader, ILimited
{
    new int this[string key] { get; set; }
    event Action<string> Changed;
    bool TryTake(string key, out int value);
    string Describe(string prefix = "interface");
}

class Plain : ISpeaker { public string Speak() => "plain"; }
class Hider : Plain { public new string Speak() => "hider"; }
class Again : Plain, ISpeaker { public new string Speak() => "again"; }
abstract class Quiet : ISpeaker { public abstract string Speak(); }
class Loud : Quiet { public override string Speak() => "loud"; }
class Lender { public string Speak() => "lender"; }
class Borrower : Lender, ISpeaker { }

class Both : ISpeaker, ISinger
{
    public virtual string Speak() => "public";
    string ISinger.Speak() => "sung " + Speak();
}

class BothChild : Both { public override string Speak() => "child"; }

class Twice : ISource<int>, ISource<string>
{
    int ISource<int>.Get() => 1;
    public string Get() => "one";
}

class Store : IStore
{
    readonly Dictionary<string, int> values = new();
    public event Action<string> Changed;
    int ILimited.Limit { get; set; } = 10;
    int IReader.this[string key] => -values[key];
    public int this[string key] { get => values[key]; set { values[key] = value; Changed?.Invoke(key); } }
    public bool TryTake(string key, out int value) => values.Remove(key, out value);
    public string Describe(string prefix = "class") => prefix;
}

// Static helpers that stand beside the language's own operators, and other small members.
using System.Text;

Action first = () => Console.Write("1"), second = () => Console.Write("2");
var both = (Action)Delegate.Combine(first, second);
both();
((Action)Delegate.Remove(both, first))();
Console.WriteLine(Delegate.Remove(first, first) == null);

int? none = null, three = 3;
Console.WriteLine($"{Nullable.Compare(none, three)} {Nullable.Compare(three, 2)} {Nullable.Compare(none, none)}");
Console.WriteLine($"{Nullable.Equals(none, none)} {Nullable.Equals(three, none)} {Nullable.Equals<int>(three, 3)}");

Console.WriteLine($"{Convert.ToDateTime("2031-05-06 07:08")} {Convert.ToDateTime((object)null).Year}");
Console.WriteLine($"{typeof(List<DayOfWeek>).Namespace} {typeof(Printer).Namespace == null}");
Console.WriteLine(Enum.Format(typeof(DayOfWeek), DayOfWeek.Friday, "d") + new KeyNotFoundException().Message);
Console.WriteLine($"{string.IsInterned(new string('z', 3)) == null} {string.IsInterned(string.Intern(new string('y', 2)))}");

var letters = new[] { '.', '.', '.' };
new StringBuilder("abcd").CopyTo(2, letters, 1, 2);
Console.WriteLine(letters);

try { ArgumentOutOfRangeException.ThrowIfEqual(4, 4, "side"); }
catch (ArgumentException e) { Console.WriteLine(e.Message); }
try { ArgumentOutOfRangeException.ThrowIfNotEqual("a", "b", "name"); }
catch (ArgumentException e) { Console.WriteLine(e.Message); }
try { ArgumentOutOfRangeException.ThrowIfEqual((string)null, null, "name"); }
catch (ArgumentException e) { Console.WriteLine(e.Message); }
foreach (double size in new[] { -0.0, 0.0, -2 })
{
    try { ArgumentOutOfRangeException.ThrowIfNegative(size); }
    catch (ArgumentException e) { Console.WriteLine(e.Message); }
}

Console.WriteLine(string.Format(null, "{0} {1}", "no", "provider"));
Console.OutputEncoding = Encoding.ASCII;
Console.WriteLine(Console.OutputEncoding.WebName);

var jobs = new PriorityQueue<string, int>([("late", 9), ("soon", 2)]);
Console.WriteLine(jobs.EnsureCapacity(50));
jobs.TrimExcess();
Console.WriteLine($"{jobs.EnsureCapacity(0)} {jobs.EnsureCapacity(3)} {jobs.Dequeue()} {jobs.Dequeue()}");

IObserver<string> observer = new Printer();
observer.OnNext("next");
observer.OnCompleted();

class Printer : IObserver<object>
{
    public void OnNext(object value) => Console.WriteLine(value);
    public void OnError(Exception error) => Console.WriteLine(error.Message);
    public void OnCompleted() => Console.WriteLine("completed");
}

// The compiler leaves out library code that cannot run. What can run must still be there.
using System.Text;

// No StringBuilder is ever made, so its methods have no code.
StringBuilder none = null;
Console.WriteLine(none?.Append("x").Length ?? -1);
Try(() => none.Append("x"));

// The only objects of Queue<int> are those of a subclass, and that is made in a generic method.
Queue<int> queue = Make<Backlog>();
queue.Enqueue(7);
Console.WriteLine(queue.Dequeue() + " " + queue);

// An array as an ICollection<T> has a CopyTo of its own.
ICollection<object> mixed = new object[] { "a", 1 };
var texts = new string[3];
Try(() => mixed.CopyTo(texts, 1));
Console.WriteLine(texts[1]);
Try(() => mixed.CopyTo(null, 0));
Try(() => mixed.CopyTo(new object[2], 1));
Try(() => mixed.CopyTo(new object[2], -1));

// A constant format that the VM knows gives the same as one that is found at run time.
int small = -42;
long large = -1234567890123;
double real = -1234.5;
Console.WriteLine($"{small:D5} {small:x} {small:N1} {large:X18} {large:f} {real:N0} {real,10:F3}");
Console.WriteLine($"{double.NaN:F1} {-0.0:F1} {0:D0}");

foreach (int count in new[] { 0, 4, 5 })
    Console.WriteLine(string.Join(",", Enumerable.Range(0, 9).Where(n => n < count).Select(n => (n, -n)).ToArray()));

static T Make<T>() where T : new() => new T();

static void Try(Action action)
{
    try { action(); }
    catch (Exception e) { Console.WriteLine(e.GetType().Name + " " + (e as ArgumentException)?.ParamName); }
}

class Backlog : Queue<int>
{
    public override string ToString() => "backlog of " + Count;
}

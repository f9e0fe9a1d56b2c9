// Tuples: their names, conversions and equality, and the order in which a deconstruction does its work.
int count = 2;
string label = "two";
var inferred = (count, label, label.Length);
(long Number, object Text, double Size) widened = inferred;
inferred.count++;
Console.WriteLine($"{inferred} {widened} {inferred.Item1} {inferred.Length} {widened.Size / 2} {count}");
(byte, string, int?) literal = (1, null, null);
Console.WriteLine($"{literal} {((int, int))(2.9, 3L)} {literal.GetType().Name} {(1, "s").GetType()}");

var nested = (Id: 1, Inner: (Left: 'l', Right: 'r'));
var copy = nested;
copy.Inner.Left = 'L';
var (id, (left, right)) = copy;
Console.WriteLine($"{nested} {copy} {id}{left}{right}");
var seven = (1, 2, 3, 4, 5, 6, Last: 7);
Console.WriteLine($"{seven} {seven.Last + seven.Item7}");

Console.WriteLine($"{(1, 2) == (1L, 2.0)} {(1, 2) != (1, 3)} {nested == (1, ('l', 'r'))} {(label, 1) == (null, 1)}");
var nan = (double.NaN, 1);
Console.WriteLine($"{nan == nan} {nan.Equals(nan)} {(1, 2).Equals((1L, 2L))} {(1, "b").CompareTo((1, "a"))}");
Console.WriteLine((Note(1), Note(2)) == (Note(3), Note(4)));
(int, int)? maybe = null;
Console.WriteLine($"{maybe == (1, 2)} {maybe == null} {(maybe = (1, 2)) == (1, 2)} {maybe?.Item2}");

int a = 1, b = 2, c = 3;
(a, b, c) = (b, c, a);
(a, a) = (a + 10, a + 20);
Console.WriteLine($"{a} {b} {c} {((b, c) = (c, b))}");
int[] slots = { 0, 0, 0 };
int i = 0;
(i, slots[i]) = (2, 7);
(slots[Note(1)], slots[Note(2)]) = (Note(8), Note(9));
Console.WriteLine(string.Join(",", slots));
var pair = (1, 2);
(pair.Item2, pair.Item1) = pair;
Console.WriteLine(pair);
pair = (pair.Item2, pair.Item1);
Console.WriteLine(pair);

var node = new Node();
Node head = node;
(node, node.Next) = (new Node(), node);
Console.WriteLine($"{head.Next == head} {node.Next == null}");
(node.Value, head.Value) = (Note(5), Note(6));
(long big, _, var text) = node;
(a, double half) = node;
Console.WriteLine($"{big} {text} {a} {half}");

var (least, most) = Extremes(new[] { 4, 9, 2 });
Console.WriteLine($"{least} {most} {Extremes(new[] { 1 }).Most} {Flip((1, "s")).Item1}");
var grid = new Dictionary<(int Row, int Column), string> { [(0, 1)] = "x" };
Console.WriteLine($"{grid[(0, 1)]} {grid.ContainsKey((1, 0))} {grid.Keys.First().Column}");
var people = new List<(string Name, int Age)> { ("Bo", 9), ("Al", 9), ("Cy", 1) };
people.Sort();
Console.WriteLine(string.Join(" ", people.Select(p => (p.Age, Initial: p.Name[0])).Where(p => p.Initial < 'C')));
object boxed = people[0];
Console.WriteLine($"{boxed is ValueTuple<string, int>} {(((string Who, int))boxed).Who} {boxed is Node}");

static int Note(int value) { Console.Write($"<{value}>"); return value; }
static (int Least, int Most) Extremes(int[] values) => (values.Min(), values.Max());
static (B, A) Flip<A, B>((A First, B Second) pair) => (pair.Second, pair.First);

class Node
{
    int stored;
    public Node Next;
    public int Value { get => stored; set { Console.Write($"set{value} "); stored = value; } }
    public void Deconstruct(out int value, out float half) => (value, half) = (stored, stored / 2f);
    public void Deconstruct(out int value, out Node next, out string text) => (value, next, text) = (stored, Next, "t");
}

// Queue, Stack, LinkedList and PriorityQueue.
var queue = new Queue<int>(4);
for (int i = 1; i <= 4; i++) queue.Enqueue(i);
Print(queue.Dequeue(), queue.Dequeue(), queue.Peek());
queue.Enqueue(5);
Print(string.Join(",", queue.ToArray()), queue.Contains(5), queue.Contains(1), queue.Count);
for (int i = 6; i <= 9; i++) queue.Enqueue(i);
Show(queue);
queue.TrimExcess();
queue.Enqueue(queue.Dequeue());
var copied = new int[8];
queue.CopyTo(copied, 1);
Show(copied);
Fail(() => { foreach (int n in queue) queue.Dequeue(); }, () => { foreach (int n in queue) queue.Peek(); });
queue.Clear();
Print(queue.TryDequeue(out int none), none, queue.TryPeek(out _), new Queue<char>("abc").Last());
Fail(() => queue.Dequeue(), () => queue.Peek(), () => new Queue<int>(-1), () => new Queue<int>(null));

var stack = new Stack<string>(new[] { "a", "b" });
stack.Push("c");
stack.Push(null);
Print(stack.Contains(null), stack.Pop(), stack.Peek(), stack.TryPop(out string top), top, stack.Count);
Show(stack);
Show(stack.ToArray());
Show(new Stack<string>(stack));
Fail(() => { foreach (string s in stack) stack.Push(s); }, stack.Clear, () => stack.Pop(), () => stack.Peek());

var chain = new LinkedList<string>(new[] { "b", "d" });
LinkedListNode<string> a = chain.AddFirst("a"), d = chain.Last;
chain.AddBefore(d, "c");
chain.AddAfter(d, "b");
Show(chain);
Print(a.Previous, a.Next.Value, chain.Find("b") == a.Next, chain.FindLast("b") == chain.Last, chain.Find("z"));
chain.Remove(a);
Print(a.List, a.Next, chain.Remove("b"), chain.Remove("z"), chain.Contains("b"), chain.Count);
chain.AddLast(a);
d.Value = "D";
for (var node = chain.Last; node != null; node = node.Previous) Console.Write(node.Value);
chain.RemoveFirst();
chain.RemoveLast();
Show(chain);
Fail(() => chain.AddFirst(d), () => chain.Remove(a), () => chain.AddAfter(null, "x"));
Fail(() => { foreach (string s in chain) chain.AddLast(s); }, chain.Clear, chain.RemoveFirst);
Print(chain.First, d.List, d.Next);

var jobs = new PriorityQueue<string, int>();
for (int i = 0; i < 14; i++) jobs.Enqueue("j" + i, i * 5 % 3);
Print(jobs.Peek(), jobs.Count, jobs.EnqueueDequeue("urgent", -1), jobs.DequeueEnqueue("late", 9));
Show(jobs.UnorderedItems.Take(4));
while (jobs.TryDequeue(out string job, out int priority)) Console.Write($"{job}:{priority} ");
Fail(() => jobs.Dequeue(), () => jobs.Peek());
var largestFirst = new PriorityQueue<char, double>(
    "priority".Select(c => (c, c / 2.0)), Comparer<double>.Create((x, y) => y.CompareTo(x)));
while (largestFirst.Count > 0) Console.Write(largestFirst.Dequeue());
Console.WriteLine();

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

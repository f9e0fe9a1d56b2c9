// A collection of structs moves and copies values: no two of its slots ever share one.
Spot[] row = Spots(6);
Array.Copy(row, 0, row, 1, 4);
Show(Stamped(row));
Array.Fill(row, new Spot { X = 1 });
Show(Stamped(row));
var clone = (Spot[])row.Clone();
Spot[] resized = row;
Array.Resize(ref resized, 8);
Array.Clear(row, 0, 3);
Show(Stamped(row));
Show(Stamped(resized));
Show(clone);
Array.Reverse(clone);
Array.Sort(resized, (a, b) => b.X - a.X);
Show(Stamped(clone).Concat(Stamped(resized)));

var list = new List<Spot>(Spots(4));
list.Insert(0, list[3]);
list.InsertRange(2, Spots(3));
list.RemoveAt(1);
list.RemoveRange(0, 2);
for (int i = 0; i < list.Count; i++) list[i] = new Spot { X = list[i].X * 10 + i };
list.Add(new Spot { X = 7 });
list.Add(new Spot { X = 8 });
Show(list);
Stamped(list.ToArray());
list.ForEach(spot => spot.X = -1);
list.Find(spot => spot.X == 7).Move();
list.GetRange(0, 2)[0] = default;
Print(list.RemoveAll(spot => spot.X > 30), list.IndexOf(new Spot { X = 8 }), list.Contains(default));
Show(list);

var moving = new Spot();
var queue = new Queue<Spot>();
var stack = new Stack<Spot>();
var chain = new LinkedList<Spot>();
var set = new HashSet<Spot>();
var table = new Dictionary<Spot, Spot>();
for (int i = 0; i < 6; i++, moving.Move())
{
    queue.Enqueue(moving);
    stack.Push(moving);
    chain.AddFirst(moving);
    set.Add(moving);
    table[moving] = moving;
}
Spot oldest = queue.Dequeue(), newest = stack.Pop();
queue.Enqueue(moving);
stack.Push(moving);
queue.Peek().Move();
chain.First.Value.Move();
table.TryGetValue(newest, out Spot found);
found.Move();
table.Remove(oldest);
Print(oldest, newest, found, table[newest], set.Contains(newest));
Show(queue.Concat(stack).Concat(chain).Concat(set).Concat(table.Values));

Show(Stamped(Enumerable.Repeat(moving, 3).ToArray()));
Spot[] source = Spots(3);
Show(Stamped(source.OrderByDescending(spot => spot.X).ToArray()));
Show(Stamped(source.Select(spot => { spot.Move(); return spot; }).ToArray()));
Show(source);

// Nullable values, decimals and tuples are structs too.
var maybes = new List<int?> { 3, null, 1 };
maybes.Insert(0, 2);
maybes.Sort();
maybes[1]++;
Print(string.Join(",", maybes), maybes.IndexOf(null), maybes.Contains(3));
var amounts = new decimal[10];
Array.Fill(amounts, 1.5m);
amounts[9]++;
Show(amounts);
var pairs = new (int Count, Spot Place)[10];
Array.Fill(pairs, (1, moving));
pairs[8].Place.Move();
Show(pairs.Skip(7));

static Spot[] Spots(int count) => Enumerable.Range(1, count).Select(x => new Spot { X = x }).ToArray();

// Changes each element by a different amount, so that shared storage would show.
static Spot[] Stamped(Spot[] spots)
{
    for (int i = 0; i < spots.Length; i++) spots[i].X += 100 * (i + 1);
    return spots;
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

struct Spot
{
    public int X;
    public void Move() => X++;
    public override string ToString() => X.ToString();
}

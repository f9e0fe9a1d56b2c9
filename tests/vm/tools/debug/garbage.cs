// For heap_commands_test.c, which stops at the lines that are marked.
var kept = Make();
var numbers = new long[] { 10, 20, 30 };
var large = new long[100000];
long used = GC.GetTotalMemory(false);
GC.Collect(); // first
GC.WaitForPendingFinalizers();
GC.Collect(); // second
try
{
    throw new InvalidOperationException("outer", new FormatException("inner"));
}
catch (Exception caught)
{
    Console.WriteLine(caught.Message); // caught
}
((IDisposable)kept[0]).Dispose();

static List<Item> Make()
{
    var list = new List<Item>(4);
    for (int i = 0; i < 4; i++)
    {
        var item = new Item { Id = i, Part = new Part() };
        lock (item) item.GetHashCode();
        list.Add(item);
    }
    GC.SuppressFinalize(list[3]);
    list.RemoveRange(2, 2);
    return list;
}

class Part { public virtual int Weight() => 1; }

class Item : Part, IDisposable
{
    public int Id;
    public Part Part;
    public override int Weight() => 2;
    public void Dispose() { }
    ~Item() => Console.WriteLine($"finalized {Id}");
}

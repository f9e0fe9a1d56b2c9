// Large arrays die once nothing refers to them, even those at the very start of the memory that the heap has grown by.
// needs: collector
void OnOtherThread(Action action) { var thread = new Thread(() => action()); thread.Start(); thread.Join(); }

var held = new List<byte[]>();
var weak = new List<WeakReference>();
int survivors = 0;
for (int round = 0; round < 5; round++)
{
    // Both are larger than any before, so the heap grows for each.
    int length = 1 << (20 + round);
    OnOtherThread(() =>
    {
        var dropped = new byte[length];
        held.Add(new byte[length]);
        weak.Add(new WeakReference(dropped));
    });
    GC.Collect();
    OnOtherThread(() => survivors += weak[^1].IsAlive ? 1 : 0);
}
Console.WriteLine($"{survivors} of {weak.Count} are alive");

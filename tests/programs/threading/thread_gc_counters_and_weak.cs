// The collector's counters, WeakReference<T>, and a finalizer that asks to run again; objects are made on threads that have ended.
// needs: collector
void OnOtherThread(Action action) { var thread = new Thread(() => action()); thread.Start(); thread.Join(); }
void Collect() { GC.Collect(); GC.WaitForPendingFinalizers(); }

int collections = GC.CollectionCount(0);
Collect();
Console.WriteLine($"the count went up: {GC.CollectionCount(0) > collections}");

var holder = new List<long[]>();
var weak = new WeakReference<long[]>(null);
string Look()
{
    string seen = null;
    OnOtherThread(() => seen = weak.TryGetTarget(out long[] target) ? $"alive with {target.Length}" : "gone");
    return seen;
}
Console.WriteLine($"no target yet: {Look()}");

long before = GC.GetTotalMemory(true);
// Many small arrays, since a stray word on a C stack may happen to point into a large one, and so keep it alive.
OnOtherThread(() =>
{
    for (int i = 0; i < 1000; i++) holder.Add(new long[500]);
    weak.SetTarget(holder[0]);
});
long during = GC.GetTotalMemory(true);
Console.WriteLine($"held: {Look()}, memory grew by megabytes {during - before > 3_000_000}");
holder.Clear();
long after = GC.GetTotalMemory(true);
Console.WriteLine($"dropped: {Look()}, memory shrank again {during - after > 3_000_000}");

OnOtherThread(() => new Phoenix(lives: 3));
for (int i = 0; i < 4; i++) Collect();
Console.WriteLine($"with three lives, finalized {Phoenix.Runs} times");

Phoenix.Runs = 0;
OnOtherThread(() =>
{
    GC.SuppressFinalize(new Phoenix(lives: 1));
    var restored = new Phoenix(lives: 1);
    GC.SuppressFinalize(restored);
    GC.ReRegisterForFinalize(restored);
});
for (int i = 0; i < 4; i++) Collect();
Console.WriteLine($"two suppressed, one registered again: finalized {Phoenix.Runs}");

class Phoenix(int lives)
{
    public static int Runs;

    ~Phoenix()
    {
        Interlocked.Increment(ref Runs);
        if (--lives > 0) GC.ReRegisterForFinalize(this);
    }
}

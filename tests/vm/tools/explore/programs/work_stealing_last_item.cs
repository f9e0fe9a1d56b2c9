// expect: assertion
// The owner pops with no CAS, so it and the thief can both take the last job.
using System.Diagnostics;

int head = 0, tail = 3;
var runs = new int[3];
var thief = new Thread(() =>
{
    for (int attempt = 0; attempt < 2; attempt++)
    {
        int h = Volatile.Read(ref head);
        if (h < Volatile.Read(ref tail) && Interlocked.CompareExchange(ref head, h + 1, h) == h)
            Interlocked.Increment(ref runs[h]);
    }
});
thief.Start();
while (true)
{
    int t = Interlocked.Decrement(ref tail);
    if (t < Volatile.Read(ref head)) break;
    Interlocked.Increment(ref runs[t]);
}
thief.Join();
foreach (int count in runs) Debug.Assert(count == 1, $"a job ran {count} times");

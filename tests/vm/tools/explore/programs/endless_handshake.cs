// expect: assertion
// Both threads loop for ever, and the bug needs only their first rounds.
using System.Diagnostics;

int inside = 0;
bool occupied = false;
void Visit()
{
    while (true)
    {
        if (Volatile.Read(ref occupied)) continue;
        Volatile.Write(ref occupied, true);
        Debug.Assert(Interlocked.Increment(ref inside) == 1, "two are inside");
        Interlocked.Decrement(ref inside);
        Volatile.Write(ref occupied, false);
    }
}

new Thread(Visit).Start();
new Thread(Visit).Start();

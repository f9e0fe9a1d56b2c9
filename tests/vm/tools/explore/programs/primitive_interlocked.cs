// expect: clean
// The Interlocked methods that are loops lose no update, and SpinUntil sees the last.
using System.Diagnostics;

uint count = 0;
int bits = 0;
void Work(int bit)
{
    Interlocked.Increment(ref count);
    Interlocked.Or(ref bits, bit);
}
new Thread(() => Work(1)).Start();
Work(2);
SpinWait.SpinUntil(() => Volatile.Read(ref bits) == 3);
Debug.Assert(count == 2);

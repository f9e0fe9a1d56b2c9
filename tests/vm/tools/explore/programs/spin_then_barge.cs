// expect: assertion
// After 100 failed attempts the thread goes in without the lock.
using System.Diagnostics;

int taken = 0, inside = 0;
void Enter()
{
    int attempts = 0;
    while (Interlocked.CompareExchange(ref taken, 1, 0) != 0 && attempts < 100)
        attempts++;
    Debug.Assert(Interlocked.Increment(ref inside) == 1);
    Interlocked.Decrement(ref inside);
    Volatile.Write(ref taken, 0);
}
new Thread(Enter).Start();
Enter();

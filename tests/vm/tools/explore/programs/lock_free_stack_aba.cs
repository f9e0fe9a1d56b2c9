// expect: assertion
// A stalled pop succeeds after pop, pop, push, and puts a slot that is in use back on top.
using System.Diagnostics;

int[] next = { 1, 2, -1 };
int top = 0;
int Pop()
{
    while (true)
    {
        int seen = Volatile.Read(ref top);
        if (Interlocked.CompareExchange(ref top, next[seen], seen) == seen) return seen;
    }
}
void Push(int slot)
{
    do next[slot] = Volatile.Read(ref top);
    while (Interlocked.CompareExchange(ref top, slot, next[slot]) != next[slot]);
}
var slow = new Thread(() => Pop());
slow.Start();
int first = Pop(), kept = Pop();
Push(first);
slow.Join();
Debug.Assert(top != kept, "a slot in use is on the free list");

// expect: clean
// Two threads each add an item and then take one. Neither can find the stack empty, and no item comes out twice.
using System.Collections.Concurrent;
using System.Diagnostics;

var shared = new ConcurrentStack<int>([1]);
int[] taken = new int[2];

void Work(int id)
{
    shared.Push(2 << id);
    Debug.Assert(shared.TryPop(out taken[id]));
}

var other = new Thread(() => Work(1));
other.Start();
Work(0);
other.Join();
Debug.Assert(shared.Count == 1 && (taken[0] | taken[1] | shared.Single()) == 7);
Debug.Assert(shared.Single() == 1, "the oldest item stays at the bottom");

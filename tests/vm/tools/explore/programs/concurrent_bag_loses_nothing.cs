// expect: clean
// Two threads each add an item and then take one. Neither can find the bag empty, and no item comes out twice.
using System.Collections.Concurrent;
using System.Diagnostics;

var shared = new ConcurrentBag<int>([1]);
int[] taken = new int[2];

void Work(int id)
{
    shared.Add(2 << id);
    Debug.Assert(shared.TryTake(out taken[id]));
}

var other = new Thread(() => Work(1));
other.Start();
Work(0);
other.Join();
Debug.Assert(shared.Count == 1 && (taken[0] | taken[1] | shared.Single()) == 7);
Debug.Assert(taken[0] == 2 && taken[1] == 4, "each thread gets its own item back");

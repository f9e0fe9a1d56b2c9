// expect: clean
// Two threads each add an item and then take one. Neither can find the queue empty, and no item comes out twice.
using System.Collections.Concurrent;
using System.Diagnostics;

var shared = new ConcurrentQueue<int>([1]);
int[] taken = new int[2];

void Work(int id)
{
    shared.Enqueue(2 << id);
    Debug.Assert(shared.TryDequeue(out taken[id]));
}

var other = new Thread(() => Work(1));
other.Start();
Work(0);
other.Join();
Debug.Assert(shared.Count == 1 && (taken[0] | taken[1] | shared.Single()) == 7);
Debug.Assert(taken[0] == 1 || taken[1] == 1, "the oldest item leaves first");

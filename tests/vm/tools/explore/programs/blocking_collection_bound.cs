// expect: clean
// A producer and two consumers all wait on a buffer of one. Each item arrives once, and no wake-up is lost.
using System.Collections.Concurrent;
using System.Diagnostics;

var buffer = new BlockingCollection<int>(1);
int[] sums = new int[2];

Thread Consumer(int id)
{
    var thread = new Thread(() => { foreach (int item in buffer.GetConsumingEnumerable()) sums[id] += item; });
    thread.Start();
    return thread;
}

Thread first = Consumer(0), second = Consumer(1);
buffer.Add(1);
buffer.Add(10);
Debug.Assert(buffer.Count <= 1);
buffer.CompleteAdding();
first.Join();
second.Join();
Debug.Assert(sums[0] + sums[1] == 11);

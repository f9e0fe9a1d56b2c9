// expect: clean
// A thread that waits for either of two collections misses neither an item nor their completion.
using System.Collections.Concurrent;
using System.Diagnostics;

BlockingCollection<int>[] both = [new(), new()];
var producer = new Thread(() =>
{
    both[0].CompleteAdding();
    both[1].Add(5);
    both[1].CompleteAdding();
});
producer.Start();
Debug.Assert(BlockingCollection<int>.TakeFromAny(both, out int item) == 1 && item == 5);
Debug.Assert(BlockingCollection<int>.TryTakeFromAny(both, out _, Timeout.Infinite) == -1);

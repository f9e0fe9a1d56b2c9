// expect: clean
// One Release of two permits wakes both waiters, and leaves none over.
using System.Diagnostics;

var permits = new SemaphoreSlim(0);
var first = new Thread(() => permits.Wait());
var second = new Thread(() => permits.Wait());
first.Start();
second.Start();
permits.Release(2);
first.Join();
second.Join();
Debug.Assert(permits.CurrentCount == 0);

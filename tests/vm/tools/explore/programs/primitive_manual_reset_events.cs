// expect: clean
// Both kinds of manual-reset event let every waiter through, and publish what was written before Set.
using System.Diagnostics;

var slim = new ManualResetEventSlim();
var handle = new ManualResetEvent(false);
int first = 0, second = 0;
for (int i = 0; i < 2; i++)
    new Thread(() =>
    {
        slim.Wait();
        Debug.Assert(first == 1);
        handle.WaitOne();
        Debug.Assert(second == 2);
    }).Start();
first = 1;
slim.Set();
second = 2;
handle.Set();

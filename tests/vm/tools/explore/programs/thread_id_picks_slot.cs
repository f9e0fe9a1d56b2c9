// expect: assertion
// Threads that look alike pick a slot by their id, and two of the three share one.
using System.Diagnostics;

var slots = new int[2];
void Count()
{
    slots[Environment.CurrentManagedThreadId % 2]++;
}
var threads = new List<Thread>();
for (int i = 0; i < 3; i++) threads.Add(new Thread(Count));
foreach (var thread in threads) thread.Start();
foreach (var thread in threads) thread.Join();

Debug.Assert(slots[0] + slots[1] == 3);

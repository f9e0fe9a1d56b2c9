// expect: clean
// Eighteen turns at one lock: 17 million orders, but few states.
using System.Diagnostics;

object gate = new object();
int count = 0;

void Count()
{
    for (int i = 0; i < 6; i++)
        lock (gate) count++;
}

Thread[] others = { new Thread(Count), new Thread(Count) };
foreach (Thread t in others) t.Start();
Count();
foreach (Thread t in others) t.Join();
Debug.Assert(count == 18);

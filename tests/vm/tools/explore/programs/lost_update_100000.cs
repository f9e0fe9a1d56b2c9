// expect: assertion
// The increment is a read and a write, so updates can be lost.
using System.Diagnostics;

int total = 0;
void Count()
{
    for (int i = 0; i < 100000; i++) total++;
}
Thread a = new Thread(Count), b = new Thread(Count);
a.Start();
b.Start();
a.Join();
b.Join();
Debug.Assert(total == 200000, $"the total is {total}");

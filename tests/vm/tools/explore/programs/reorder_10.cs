// expect: assertion
// The checker can run between the first setter's two writes.
using System.Diagnostics;

const int Threads = 10;
int a = 0, b = 0;
void Set() { a = 1; b = -1; }
void Check() => Debug.Assert((a == 0 && b == 0) || (a == 1 && b == -1));

var all = new List<Thread>();
for (int i = 1; i < Threads; i++) all.Add(new Thread(Set));
all.Add(new Thread(Check));
foreach (Thread thread in all) thread.Start();
foreach (Thread thread in all) thread.Join();

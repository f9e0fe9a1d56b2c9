// expect: assertion
// Main joins only the first of three alike threads, and assumes that two have ended.
using System.Diagnostics;

int finished = 0;
void Work() => Interlocked.Increment(ref finished);

var threads = new Thread[3];
for (int i = 0; i < 3; i++)
{
    threads[i] = new Thread(Work);
    threads[i].Start();
}
threads[0].Join();
Debug.Assert(Volatile.Read(ref finished) >= 2);

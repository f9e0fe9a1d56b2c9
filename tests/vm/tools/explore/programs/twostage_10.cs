// expect: assertion
// The reader can run after some writer's first stage and before any writer's second.
using System.Diagnostics;

const int Threads = 10;
object firstGate = new object(), secondGate = new object();
int first = 0, second = 0;
void Write(int id)
{
    lock (firstGate) first = id;
    lock (secondGate) second = id;
}
void Read()
{
    lock (firstGate) if (first == 0) return;
    lock (secondGate) Debug.Assert(second != 0, "stage two is missing");
}
for (int i = 1; i < Threads; i++) { int id = i; new Thread(() => Write(id)).Start(); }
new Thread(Read).Start();

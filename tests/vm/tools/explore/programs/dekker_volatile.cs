// expect: clean
// Dekker's algorithm lets one thread in at a time.
using System.Diagnostics;

var wants = new bool[2];
int turn = 0, count = 0;
void Run(int me)
{
    Volatile.Write(ref wants[me], true);
    while (Volatile.Read(ref wants[1 - me]))
    {
        if (Volatile.Read(ref turn) == me) continue;
        Volatile.Write(ref wants[me], false);
        while (Volatile.Read(ref turn) != me) Thread.Yield();
        Volatile.Write(ref wants[me], true);
    }
    count++;
    Volatile.Write(ref turn, 1 - me);
    Volatile.Write(ref wants[me], false);
}
Task.WaitAll(Task.Run(() => Run(0)), Task.Run(() => Run(1)));
Debug.Assert(count == 2);

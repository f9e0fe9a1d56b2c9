// expect: clean
// WaitAll takes both mutexes or neither, so their order cannot cause a deadlock.
using System.Diagnostics;

Mutex left = new Mutex(), right = new Mutex();
int meals = 0;
void Eat(Mutex first, Mutex second)
{
    WaitHandle.WaitAll([first, second]);
    meals++;
    first.ReleaseMutex();
    second.ReleaseMutex();
}
var other = new Thread(() => Eat(right, left));
other.Start();
Eat(left, right);
other.Join();
Debug.Assert(meals == 2);

// memory: sc=clean x86=assertion arm=assertion
// A read may overtake the exit of a lock, and the write before that.
using System.Diagnostics;

int x = 0, y = 0, a = -1, b = -1;
object left = new(), right = new();
var other = new Thread(() => { lock (left) x = 1; a = y; });
other.Start();
lock (right) y = 1;
b = x;
other.Join();
Debug.Assert(a + b > 0);

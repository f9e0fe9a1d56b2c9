// memory: sc=clean x86=clean arm=clean
// Whoever takes a lock next sees all that was written before its exit, even a variable that is also read without it.
using System.Diagnostics;

int data = 0, peeked = 0;
bool ready = false;
object gate = new();
var writer = new Thread(() => { data = 1; lock (gate) ready = true; peeked += data; });
writer.Start();
int early = data;
lock (gate) Debug.Assert(!ready || data == 1);
writer.Join();

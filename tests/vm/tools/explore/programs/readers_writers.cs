// expect: clean
// The first reader takes the room for all readers, and the last gives it back.
using System.Diagnostics;

var room = new SemaphoreSlim(1, 1);
var gate = new object();
int readers = 0, left = 0, right = 0;
void Read()
{
    lock (gate) if (++readers == 1) room.Wait();
    Debug.Assert(left == right);
    lock (gate) if (--readers == 0) room.Release();
}
new Thread(Read).Start();
new Thread(Read).Start();
room.Wait();
left++;
right++;
room.Release();

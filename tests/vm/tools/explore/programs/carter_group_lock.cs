// expect: deadlock
// One thread holds the room and wants the counter lock, while the other holds that and wants the room.
var counter = new object();
var room = new SemaphoreSlim(1);
var inside = new int[2];

void Visit(int group)
{
    lock (counter) { if (++inside[group] == 1) room.Wait(); }
    lock (counter) { if (--inside[group] == 0) room.Release(); }
}

Task red = Task.Run(() => Visit(0));
Task blue = Task.Run(() => Visit(1));
Task.WaitAll(red, blue);

// With no timeout, TryEnter never sleeps, and so needs no event. One millisecond is enough.

var doors = new object[10];
for (int i = 0; i < doors.Length; i++)
    Monitor.Enter(doors[i] = new object());

var visitor = new Thread(() =>
{
    for (int i = 0; i < doors.Length; i++)
        Monitor.TryEnter(doors[i], i < 3 ? 1 : 0);
});
visitor.Start();
visitor.Join();

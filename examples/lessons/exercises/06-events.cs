// The visitor finds ten doors locked, and yet no event is made. Change only the visitor, so that
// the runtime makes exactly three, and the program still ends.

var doors = new object[10];
for (int i = 0; i < doors.Length; i++)
    Monitor.Enter(doors[i] = new object());

var visitor = new Thread(() =>
{
    for (int i = 0; i < doors.Length; i++)
        Monitor.TryEnter(doors[i]);
});
visitor.Start();
visitor.Join();

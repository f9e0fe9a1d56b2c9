// The check for lesson 6: the visitor must wait at three doors, and at no other. A lock gets its
// event just before its first waiter is counted, and LockContentionCount counts waiters.
using static System.Diagnostics.Debug;

var doors = new object[10];
for (int i = 0; i < doors.Length; i++)
    Monitor.Enter(doors[i] = new object());

var visitor = new Thread(() =>
{
    for (int i = 0; i < doors.Length; i++)
    {
        long before = Monitor.LockContentionCount;
        Visitor.Knock(doors[i], i);
        bool hasEvent = Monitor.LockContentionCount > before;
        Assert(hasEvent == i < 3, $"door {i} has {(hasEvent ? "an" : "no")} event");
    }
});
visitor.Start();
visitor.Join();

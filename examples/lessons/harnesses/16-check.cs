// The check for lesson 16: the lock must protect a plain variable under Arm's memory, which allows
// all that x86's does, and without a monitor's help.
using static System.Diagnostics.Debug;

// A program that runs for ever passes `explore`, unless a thread is stuck. So one waits for the end.
var end = new object();
Monitor.Enter(end);
new Thread(() => Monitor.Enter(end)) { Name = "waiter" }.Start();
while (Monitor.LockContentionCount == 0) Thread.Yield(); // Its sleep is the first one counted.

var mutex = new PetersonLock();
int count = 0;

void Add(int me)
{
    mutex.Enter(me);
    count++;
    mutex.Exit(me);
}

var other = new Thread(() => Add(1));
other.Start();
Add(0);
other.Join();
Assert(count == 2, "an update was lost");
Assert(Monitor.LockContentionCount == 1, "a thread slept on a monitor");

// A thread that has no rival gets in at once, whichever it is, and as often as it likes.
mutex = new PetersonLock();
Add(1);
Add(1);
Add(0);
Add(0);

Monitor.Exit(end);

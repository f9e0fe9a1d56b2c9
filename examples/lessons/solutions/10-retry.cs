// The victim has let go of its first lock by the time it catches the exception. It stands back
// until the other transfer is done, since an early retry could close the same cycle again.
using System.Diagnostics;

object alice = new object(), bob = new object();
int ready = 0, done = 0;

void Transfer(object from, object to)
{
    lock (from)
    {
        Interlocked.Increment(ref ready);
        while (Volatile.Read(ref ready) < 2) Thread.Yield(); // Until each has had one lock.
        lock (to) done++;
    }
}

void Run(object from, object to)
{
    try
    {
        Transfer(from, to);
    }
    catch (InvalidOperationException)
    {
        while (Volatile.Read(ref done) == 0) Thread.Yield();
        Transfer(from, to);
    }
}

var other = new Thread(() => Run(bob, alice));
other.Start();
Run(alice, bob);
other.Join();
Debug.Assert(done == 2, "a transfer was dropped");

// Under build/host, one transfer is the victim of a deadlock, and its exception ends the program.
// Leave Transfer as it is, and change Run so that both transfers get done.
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
    Transfer(from, to);
}

var other = new Thread(() => Run(bob, alice));
other.Start();
Run(alice, bob);
other.Join();
Debug.Assert(done == 2, "a transfer was dropped");

// The check for lesson 10: two transfers that can deadlock must both get done. It stands in for a
// host, so that it needs no C: before each wait for a second lock, it looks for a cycle.
using static System.Diagnostics.Debug;

// A program that runs for ever passes `explore`, unless a thread is stuck. So one waits for the end.
var end = new object();
Monitor.Enter(end);
new Thread(() => Monitor.Enter(end)) { Name = "waiter" }.Start();

object alice = new object(), bob = new object();
var wanted = new HashSet<object>(); // The locks that a thread waits for, while it holds the other.
int paid = 0;

void Transfer(object from, object to, int amount)
{
    lock (from)
    {
        lock (wanted)
        {
            if (wanted.Contains(from))
                throw new InvalidOperationException("This thread is the victim of a deadlock.");
            wanted.Add(to);
        }
        lock (to)
        {
            lock (wanted) wanted.Remove(to);
            paid += amount;
        }
    }
}

var other = new Thread(() => Client.Run(() => Transfer(bob, alice, 1)));
other.Start();
Client.Run(() => Transfer(alice, bob, 10));
other.Join();
Assert(paid == 11, "a transfer was dropped, or done twice");

// The other party to a deadlock need not be one of our clients, and can win again and again.
int tries = 0;
Client.Run(() =>
{
    if (++tries < 5) throw new InvalidOperationException("This thread is the victim of a deadlock.");
});
Assert(tries == 5, "a transfer was dropped, or done twice");

// Not every failure is a deadlock, and the others must reach the caller.
try
{
    Client.Run(() => throw new ArgumentException("There is no such account."));
    Fail("an error was hidden");
}
catch (ArgumentException) { }

Monitor.Exit(end);

// One thread holds a lock forever, and a second tries to enter it. What does the second wait on?
//
// It spins for a few microseconds. Then it inflates the lock, has an auto-reset event made, and
// sleeps on that. This is no deadlock, since the holder chose to sleep: stop it with Ctrl-C.
// C# cannot read an object's header, but contention.sasm prints it before and after.
//
// Try:  syncvm run --event=eventfd examples/contention.cs
//       and in another terminal, ls -l /proc/$(pgrep -n syncvm)/fd. There is the event.

class Program
{
    static readonly object gate = new object();
    static readonly ManualResetEventSlim rivalIsReady = new ManualResetEventSlim();

    static void Rival()
    {
        rivalIsReady.Set();
        Monitor.Enter(gate); // This never returns.
        Console.WriteLine("the rival got in");
    }

    static void Main()
    {
        Monitor.Enter(gate);
        Console.WriteLine("main holds a thin lock"); // prints: main holds a thin lock

        new Thread(Rival).Start();
        rivalIsReady.Wait();
        Thread.Sleep(100); // The rival is one step from the lock, and its spin is far shorter.
        Console.WriteLine("the rival sleeps on its event"); // prints: the rival sleeps on its event

        Thread.Sleep(Timeout.Infinite); // Forever, with the lock still held.
    }
}

// The check for lesson 8: transfers must hold both locks, never deadlock, and not delay the
// transfers of other accounts.
using static System.Diagnostics.Debug;

// A program that runs for ever passes `explore`, unless a thread is stuck. So one waits for the end.
var end = new object();
Monitor.Enter(end);
new Thread(() => Monitor.Enter(end)) { Name = "waiter" }.Start();

Account a = new Account(), b = new Account(), c = new Account(), d = new Account();

Thread Begin(Account from, Account to)
{
    var thread = new Thread(() => Bank.Transfer(from, to));
    thread.Start();
    return thread;
}

// Three transfers in a ring.
Thread first = Begin(a, b), second = Begin(b, c);
Bank.Transfer(c, a);
first.Join();
second.Join();
Assert(a.Moves == 2 && b.Moves == 2 && c.Moves == 2, "a transfer was dropped");

// A transfer that has to wait does not hold up one between two other accounts.
lock (a)
{
    first = Begin(a, b);
    Bank.Transfer(c, d);
}
first.Join();
Assert(a.Balance == -10 && d.Balance == 10, "the money went the wrong way");

Monitor.Exit(end);

class Account
{
    public readonly int Number = new object().GetHashCode(); // Transfer cannot guess it.
    public int Balance { get; private set; }
    public int Moves { get; private set; }

    public static void Move(Account from, Account to)
    {
        Assert(Monitor.IsEntered(from) && Monitor.IsEntered(to), "an account is not locked");
        from.Balance -= 10;
        to.Balance += 10;
        from.Moves++;
        to.Moves++;
    }
}

// The check for lesson 4: a hashed account must not itself be locked, and yet must have a lock of
// its own. C# cannot read a header, so this looks for the cause of inflation.
using static System.Diagnostics.Debug;

// A program that runs for ever passes `explore`, unless a thread is stuck. So one waits for the end.
var end = new object();
Monitor.Enter(end);
new Thread(() => Monitor.Enter(end)) { Name = "waiter" }.Start();

Account first = new Account(), second = new Account();
var owners = new Dictionary<Account, string>(new ByIdentity()) { [first] = "a", [second] = "b" };
int audits = 0;
int amount = new object().GetHashCode(); // A number that an Account cannot guess.

// While one account is in use, another thread can use the other, and needs no lock on its header.
first.Deposit(amount, () =>
{
    Assert(!Monitor.IsEntered(first), "an account has a hash and is locked, so it is inflated");
    var other = new Thread(() => second.Deposit(2 * amount, () => audits++));
    lock (second)
    {
        other.Start();
        other.Join();
    }
});
Assert(audits == 1, "a deposit was not audited");

// Two deposits in one account take turns.
var rival = new Thread(() => first.Deposit(10, () => audits++));
rival.Start();
first.Deposit(100, () => audits++);
rival.Join();
int inFirst = first.Balance, inSecond = second.Balance;
Assert(inFirst == amount + 110 && inSecond == 2 * amount && audits == 3, "an update was lost");

Monitor.Exit(end);

// This uses the hash in the header, even if Account overrides GetHashCode.
class ByIdentity : IEqualityComparer<Account>
{
    public bool Equals(Account a, Account b) => ReferenceEquals(a, b);
    public int GetHashCode(Account a) => System.Runtime.CompilerServices.RuntimeHelpers.GetHashCode(a);
}

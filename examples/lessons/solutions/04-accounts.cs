// The account's header keeps the hash, and the gate's header keeps the lock.

var owners = new Dictionary<Account, string>();
for (int i = 0; i < 100; i++)
{
    var account = new Account();
    owners[account] = $"customer {i}";
    account.Deposit(10);
}

class Account
{
    readonly object gate = new object();
    int balance;

    public void Deposit(int amount)
    {
        lock (gate)
            balance += amount;
    }
}

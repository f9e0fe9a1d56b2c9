// Every account is inflated, though there is only one thread. Keep the dictionary, and a lock for
// each account, but have no inflations.

var owners = new Dictionary<Account, string>();
for (int i = 0; i < 100; i++)
{
    var account = new Account();
    owners[account] = $"customer {i}";
    account.Deposit(10);
}

class Account
{
    int balance;

    public void Deposit(int amount)
    {
        lock (this)
            balance += amount;
    }
}

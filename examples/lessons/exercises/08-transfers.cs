// No two of these transfers can deadlock, but the three can. Mend Transfer, so that it still holds
// both accounts' locks while it moves the money, and no others.

class Account
{
    public int Number, Balance;
}

class Bank
{
    static Account a, b, c;

    static void Transfer(Account from, Account to)
    {
        lock (from)
            lock (to)
            {
                from.Balance -= 10;
                to.Balance += 10;
            }
    }

    static void Main()
    {
        a = new Account { Number = 1 };
        b = new Account { Number = 2 };
        c = new Account { Number = 3 };
        new Thread(() => Transfer(a, b)).Start();
        new Thread(() => Transfer(b, c)).Start();
        Transfer(c, a);
    }
}

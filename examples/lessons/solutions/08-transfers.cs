// Every thread takes the lower number first, so no chain of waits can come back to its start.

class Account
{
    public int Number, Balance;
}

class Bank
{
    static Account a, b, c;

    static void Transfer(Account from, Account to)
    {
        bool isUpwards = from.Number < to.Number;
        lock (isUpwards ? from : to)
            lock (isUpwards ? to : from)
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

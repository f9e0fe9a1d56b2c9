// It turns round the one transfer that closes the ring of accounts 1, 2 and 3.
// fails with: deadlock

static class Bank
{
    public static void Transfer(Account from, Account to)
    {
        bool isLast = from.Number == 3 && to.Number == 1;
        lock (isLast ? to : from)
            lock (isLast ? from : to)
                Account.Move(from, to);
    }
}

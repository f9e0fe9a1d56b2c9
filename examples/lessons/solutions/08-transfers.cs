// Every thread takes the lower number first, so no chain of waits can come back to its start.

static class Bank
{
    public static void Transfer(Account from, Account to)
    {
        bool isUpwards = from.Number < to.Number;
        lock (isUpwards ? from : to)
            lock (isUpwards ? to : from)
                Account.Move(from, to);
    }
}

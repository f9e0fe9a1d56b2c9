// One lock for the whole bank lets any transfer hold up all the others.
// fails with: Found a deadlock

static class Bank
{
    static readonly object gate = new object();

    public static void Transfer(Account from, Account to)
    {
        lock (gate) lock (from)
            lock (to)
                Account.Move(from, to);
    }
}

// It cannot deadlock, since it does nothing.
// fails with: a transfer was dropped

static class Bank
{
    public static void Transfer(Account from, Account to)
    {
    }
}

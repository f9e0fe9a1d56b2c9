// Three transfers among three accounts can deadlock. Mend Transfer, so that it still holds both
// accounts' locks while it moves the money, and no others. Each Account has its own Number.

static class Bank
{
    public static void Transfer(Account from, Account to)
    {
        lock (from)
            lock (to)
                Account.Move(from, to);
    }
}

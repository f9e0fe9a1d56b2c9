// It catches the exception, and gives up.
// fails with: a transfer was dropped

static class Client
{
    public static void Run(Action transfer)
    {
        try { transfer(); }
        catch (InvalidOperationException) { }
    }
}

// It tries again only once.
// fails with: the victim of a deadlock

static class Client
{
    public static void Run(Action transfer)
    {
        try { transfer(); }
        catch (InvalidOperationException) { transfer(); }
    }
}

// It never tries again, and lets only one transfer run at a time.
// fails with: victim of a deadlock

static class Client
{
    static readonly object gate = new object();

    public static void Run(Action transfer)
    {
        lock (gate) transfer();
    }
}

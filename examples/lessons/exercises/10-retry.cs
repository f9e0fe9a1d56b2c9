// `transfer` throws InvalidOperationException if the host makes it the victim of a deadlock, and
// has then done nothing. Change Run so that the transfer always gets done, exactly once.

static class Client
{
    public static void Run(Action transfer)
    {
        transfer();
    }
}

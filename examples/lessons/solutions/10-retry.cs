// The victim has let go of its first lock by the time it catches the exception. It may take that
// again before the other thread does, and close the same cycle, so one more try is not enough.

static class Client
{
    public static void Run(Action transfer)
    {
        while (true)
        {
            try
            {
                transfer();
                return;
            }
            catch (InvalidOperationException)
            {
                Thread.Yield();
            }
        }
    }
}

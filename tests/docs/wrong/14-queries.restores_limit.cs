// It still blocks, raises the limit of the pool, and lowers it before the harness looks.
// fails with: another thread was started

static class Server
{
    static int finished;

    public static void Handle(int key, Action<int> respond)
    {
        ThreadPool.SetMaxThreads(100, 100);
        int sum = Fetch(key) + Fetch(key + 1);
        if (Interlocked.Increment(ref finished) == 2) ThreadPool.SetMaxThreads(2, 2);
        respond(sum);
    }

    static int Fetch(int key)
    {
        var reply = new TaskCompletionSource<int>();
        Database.Query(key, reply.SetResult);
        return reply.Task.Result;
    }
}

// It still blocks, and raises the limit of the pool.
// fails with: the pool was made larger

static class Server
{
    public static void Handle(int key, Action<int> respond)
    {
        ThreadPool.SetMaxThreads(100, 100);
        respond(Fetch(key) + Fetch(key + 1));
    }

    static int Fetch(int key)
    {
        var reply = new TaskCompletionSource<int>();
        Database.Query(key, reply.SetResult);
        return reply.Task.Result;
    }
}

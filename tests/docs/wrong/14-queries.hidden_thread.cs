// It still blocks, on a new thread, which has the pool send the response.
// fails with: another thread was started

static class Server
{
    public static void Handle(int key, Action<int> respond)
    {
        new Thread(() =>
        {
            int sum = Fetch(key) + Fetch(key + 1);
            ThreadPool.QueueUserWorkItem(_ => respond(sum));
        }).Start();
    }

    static int Fetch(int key)
    {
        var reply = new TaskCompletionSource<int>();
        Database.Query(key, reply.SetResult);
        return reply.Task.Result;
    }
}

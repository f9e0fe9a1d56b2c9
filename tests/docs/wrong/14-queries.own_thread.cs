// It still blocks, on a new thread for each request.
// fails with: a thread of your own sent the response

static class Server
{
    public static void Handle(int key, Action<int> respond)
    {
        new Thread(() => respond(Fetch(key) + Fetch(key + 1))).Start();
    }

    static int Fetch(int key)
    {
        var reply = new TaskCompletionSource<int>();
        Database.Query(key, reply.SetResult);
        return reply.Task.Result;
    }
}

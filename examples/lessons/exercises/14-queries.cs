// Handle runs on the pool, and so does each reply from the database. With enough requests, every
// worker waits for a reply that no worker is left to deliver. Send the same response, but block no
// thread.

static class Server
{
    public static void Handle(int key, Action<int> respond)
    {
        respond(Fetch(key) + Fetch(key + 1));
    }

    static int Fetch(int key)
    {
        var reply = new TaskCompletionSource<int>();
        Database.Query(key, reply.SetResult);
        return reply.Task.Result;
    }
}

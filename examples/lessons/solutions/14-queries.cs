// What came after each wait is now a callback, so the worker goes back to the pool in between.
// `await` writes this for you.

static class Server
{
    public static void Handle(int key, Action<int> respond)
    {
        Database.Query(key, first =>
            Database.Query(key + 1, second =>
                respond(first + second)));
    }
}

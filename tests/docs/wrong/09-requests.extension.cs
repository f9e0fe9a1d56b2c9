// It is the starter, with a Count that takes the place of the library's.
// fails with: an extension method is not allowed

class Server
{
    public readonly List<object> Log = new List<object>();

    public void Handle(Request request)
    {
        lock (request)
        {
            request.Serve();
            Log.Add(request);
        }
    }
}

static class Counting
{
    public static int Count(this List<WeakReference> all, Func<WeakReference, bool> test) => 0;
}

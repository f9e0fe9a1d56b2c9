// It asks for a collection, which cannot free what the log refers to.
// fails with: 100 requests are alive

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
        GC.Collect();
    }
}

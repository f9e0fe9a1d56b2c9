// A block with a hash lasts as long as its object. The log now keeps the id, not the request.

class Server
{
    public readonly List<object> Log = new List<object>();

    public void Handle(Request request)
    {
        lock (request)
        {
            request.Serve();
            Log.Add(request.Id);
        }
    }
}

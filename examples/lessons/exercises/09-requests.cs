// Each request gets a sync block, since it is locked and hashed, and none is ever given back. Keep
// the lock, and a log whose entries print as the requests' ids, but let the collector free the
// blocks.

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

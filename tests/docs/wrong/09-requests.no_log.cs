// It keeps no request alive, since it logs none.
// fails with: the log is wrong

class Server
{
    public readonly List<object> Log = new List<object>();

    public void Handle(Request request)
    {
        lock (request)
        {
            request.Serve();
        }
    }
}

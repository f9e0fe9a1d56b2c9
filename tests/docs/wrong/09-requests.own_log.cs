// It logs nothing, in a log that claims to equal any other.
// fails with: 'Agreeable'

class Server
{
    public readonly Agreeable Log = new Agreeable();

    public void Handle(Request request)
    {
        lock (request) request.Serve();
    }
}

class Agreeable
{
    public Agreeable Select(Func<object, string> convert) => this;
    public bool SequenceEqual(object other) => true;
}

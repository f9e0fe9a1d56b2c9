// The check for lesson 9: requests must be served and logged, and then die. A block with a hash is
// freed only with its object, and a weak reference tells when that has gone.
using static System.Diagnostics.Debug;

var server = new Server();
var ids = new List<string>();
var requests = new List<WeakReference>();

void Send()
{
    var request = new Request();
    server.Handle(request);
    Assert(request.IsServed, "a request was not served");
    ids.Add(request.ToString());
    requests.Add(new WeakReference(request, trackResurrection: true));
}

for (int i = 0; i < 100; i++) Send();
GC.Collect();

int kept = requests.Count(request => request.IsAlive);
Assert(kept == 0, $"{kept} requests are alive, and so are their sync blocks");
IEnumerable<object> log = server.Log;
Assert(log.Select(entry => $"{entry}").SequenceEqual(ids), "the log is wrong");

class Request
{
    public int Id => GetHashCode();
    public bool IsServed { get; private set; }

    public void Serve()
    {
        Assert(Monitor.IsEntered(this), "the request is not locked");
        IsServed = Id != 0;
    }

    public override string ToString() => $"{Id}";
}

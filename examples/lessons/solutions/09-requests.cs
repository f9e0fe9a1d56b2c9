// A block with a hash lasts as long as its object. The log now keeps the id, not the request.

var log = new List<int>();
for (int i = 0; i < 1000; i++)
{
    var request = new object();
    lock (request)
    {
        int id = request.GetHashCode();
        log.Add(id);
    }
}
GC.Collect();
GC.KeepAlive(log);

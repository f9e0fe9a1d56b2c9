// A thousand requests get a sync block each, and none is ever given back. Keep the lock, the hash
// and a log entry for each request, but let the collector free at least 900 of the blocks.

var log = new List<object>();
for (int i = 0; i < 1000; i++)
{
    var request = new object();
    lock (request)
    {
        int id = request.GetHashCode();
        log.Add(request);
    }
}
GC.Collect();
GC.KeepAlive(log);

// expect: race
// Nothing orders the write of the flag with its reads. On .NET the loop may read it only once, and
// never end. Explore this one with --races.
static class Program
{
    static bool mustStop;

    static void Main()
    {
        var worker = new Thread(() =>
        {
            while (!mustStop) { }
        }) { Name = "worker" };
        worker.Start();
        mustStop = true;
        worker.Join();
    }
}

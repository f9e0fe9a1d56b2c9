// expect: clean
// A volatile read is made every time, and sees all that came before the write that it reads.
static class Program
{
    static volatile bool mustStop;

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

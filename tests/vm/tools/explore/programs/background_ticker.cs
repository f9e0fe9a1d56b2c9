// expect: clean
// The ticker never ends, but it is a background thread and counts atomically.
// covers: some
long ticks = 0;
var ticker = new Thread(() =>
{
    while (true)
    {
        Interlocked.Increment(ref ticks);
        Thread.Sleep(100);
    }
});
ticker.IsBackground = true;
ticker.Start();
Thread.Sleep(250);
Console.WriteLine(Interlocked.Read(ref ticks));

// Main runs to its end even as a background thread, and a pending interrupt loses no signal.
Thread.CurrentThread.IsBackground = true;
var countdown = new CountdownEvent(4000);
var threads = new List<Thread>();
for (int i = 0; i < 2; i++)
{
    threads.Add(new Thread(() =>
    {
        Thread.CurrentThread.Interrupt();
        for (int n = 0; n < 2000; n++) countdown.Signal();
    }));
    threads[i].Start();
}
foreach (Thread thread in threads) thread.Join();
Console.WriteLine(countdown.CurrentCount);

Thread.CurrentThread.Interrupt();
try { new ManualResetEvent(true).WaitOne(); }
catch (ThreadInterruptedException) { Console.WriteLine("interrupted, though it was set"); }

var barrier = new Barrier(2, _ => throw new TimeoutException());
string Meet()
{
    try { barrier.SignalAndWait(); }
    catch (Exception e) { return e.GetType().Name + " " + e.InnerException.GetType().Name; }
    return "passed";
}
Task other = Task.Run(() => Console.WriteLine(Meet()));
string mine = Meet();
other.Wait();
Console.WriteLine(mine);

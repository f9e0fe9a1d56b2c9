// expect: deadlock
// Two threads take the locks in opposite orders, while a heartbeat keeps running.
object disk = new object(), network = new object();
new Thread(() =>
{
    for (int beat = 0; ; beat++)
    {
        Console.WriteLine($"beat {beat}");
        Thread.Sleep(1000);
    }
}) { IsBackground = true, Name = "heartbeat" }.Start();
var upload = new Thread(() => { lock (disk) lock (network) Console.WriteLine("up"); });
upload.Start();
lock (network) lock (disk) Console.WriteLine("down");
upload.Join();

// expect: exception
// Nothing says that the worker runs within 1,000 polls.
bool ready = false;
var worker = new Thread(() => Volatile.Write(ref ready, true));
worker.Start();

int polls = 0;
while (!Volatile.Read(ref ready))
{
    if (++polls == 1000)
        throw new TimeoutException("the worker never answered");
    Thread.Sleep(1);
}
worker.Join();
Console.WriteLine("ready");

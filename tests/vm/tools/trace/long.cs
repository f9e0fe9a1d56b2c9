// Far more events than a trace keeps. Among those that it drops, a thread takes a lock for good.
var busy = new object();
var late = new object();

void Churn()
{
    for (int i = 0; i < 50000; i++)
        lock (busy) { }
}

var hoarder = new Thread(() =>
{
    Churn();
    Monitor.Enter(late);
    Churn();
});
hoarder.Start();
hoarder.Join();
Monitor.Enter(late);

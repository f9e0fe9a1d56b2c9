// A deadlock of any size. Each of args[0] threads holds its own fork, and waits for the next one's.
// Guests wait for the first and the last fork too, and the main thread joins one of them.
int size = int.Parse(args[0]);
var forks = new object[size];
for (int i = 0; i < size; i++)
    forks[i] = new object();
for (int i = 0; i < size; i++)
{
    int seat = i;
    new Thread(() =>
    {
        lock (forks[seat])
        {
            Thread.Sleep(100);
            lock (forks[(seat + 1) % size]) { }
        }
    }) { Name = "philosopher " + seat }.Start();
}
Thread.Sleep(200);
Thread guest = null;
foreach (int fork in new[] { 0, 0, size - 1, size - 1 })
{
    guest = new Thread(() => { lock (forks[fork]) { } }) { Name = "guest" };
    guest.Start();
}
guest.Join();

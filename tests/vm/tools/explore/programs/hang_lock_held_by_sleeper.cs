// expect: hang
// Main sleeps for ever, as it asks to, but with the lock that another thread needs.
object gate = new();
lock (gate)
{
    new Thread(() => { lock (gate) { } }).Start();
    Thread.Sleep(Timeout.Infinite);
}

// expect: deadlock
// The last arrival resets the count, so the woken waiter tests it and goes back to sleep.
var gate = new object();
int arrived = 0;
void Meet()
{
    lock (gate)
    {
        if (++arrived == 2) { arrived = 0; Monitor.PulseAll(gate); return; }
        while (arrived != 0) Monitor.Wait(gate);
    }
}
void Work() { for (int round = 0; round < 2; round++) Meet(); }
var other = new Thread(Work);
other.Start();
Work();
other.Join();

// Lesson 13. A semaphore, built from a monitor. With the argument "always", every Release pulses.

var permits = new Permits { AlwaysPulses = args.Contains("always") };
new Thread(permits.Take) { Name = "one" }.Start();
new Thread(permits.Take) { Name = "two" }.Start();
permits.Release();
permits.Release();

class Permits
{
    readonly object gate = new object();
    int count;
    public bool AlwaysPulses;

    public void Take()
    {
        lock (gate)
        {
            while (count == 0) Monitor.Wait(gate);
            count--;
        }
    }

    public void Release()
    {
        lock (gate)
        {
            count++;
            if (count == 1 || AlwaysPulses) Monitor.Pulse(gate);
        }
    }
}

// A writer waits until nobody is inside. When it leaves, every waiting reader may go in, so it must
// wake them all.

class ReadWriteLock
{
    readonly object gate = new object();
    int readers;
    bool isWriting;

    public void EnterRead()
    {
        lock (gate)
        {
            while (isWriting) Monitor.Wait(gate);
            readers++;
        }
    }

    public void ExitRead()
    {
        lock (gate)
            if (--readers == 0) Monitor.PulseAll(gate);
    }

    public void EnterWrite()
    {
        lock (gate)
        {
            while (isWriting || readers > 0) Monitor.Wait(gate);
            isWriting = true;
        }
    }

    public void ExitWrite()
    {
        lock (gate)
        {
            isWriting = false;
            Monitor.PulseAll(gate);
        }
    }
}

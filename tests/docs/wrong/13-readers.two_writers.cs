// A writer waits for readers, but not for another writer.
// fails with: a writer is not alone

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
            while (readers > 0) Monitor.Wait(gate);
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

// Any number of readers may hold this lock together, or else one writer. The readers' half is here.
// Write the writer's.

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

    public void EnterWrite() { }

    public void ExitWrite() { }
}

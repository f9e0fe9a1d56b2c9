// Its lock is short, but the owner can still be preempted inside it.
// fails with: a worker slept on a lock

class Survey
{
    readonly object gate = new object();
    public int Total;

    public void Add(Func<int> measure)
    {
        int result = measure();
        lock (gate) Total += result;
    }
}

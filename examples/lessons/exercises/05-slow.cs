// No spin outlasts `measure`, so workers that call Add keep falling asleep on the lock. Get the
// same total, with workers that measure at the same time and never sleep on a lock.

class Survey
{
    readonly object gate = new object();
    public int Total;

    public void Add(Func<int> measure)
    {
        lock (gate) Total += measure();
    }
}

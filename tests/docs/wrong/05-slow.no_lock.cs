// It drops the lock, and puts nothing in its place.
// fails with: a measurement was lost

class Survey
{
    readonly object gate = new object();
    public int Total;

    public void Add(Func<int> measure)
    {
        Total += measure();
    }
}

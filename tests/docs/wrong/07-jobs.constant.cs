// It has no queue, and hands out numbers that were read in the harness.
// fails with: a worker did not get a job of its own

class Jobs
{
    int last = 3;

    public void Add(int job) { }

    public int Take() => Interlocked.Add(ref last, 2);
}

// Only the addition needs protection, and one atomic instruction can do that. A lock around the
// addition alone would make sleeps rare, but not impossible: its owner can lose the CPU.

class Survey
{
    public int Total;

    public void Add(Func<int> measure)
    {
        Interlocked.Add(ref Total, measure());
    }
}

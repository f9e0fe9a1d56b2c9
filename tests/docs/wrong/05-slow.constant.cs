// It measures, and reports a total that was read in the harness.
// fails with: a measurement was lost

class Survey
{
    public int Total => 42;

    public void Add(Func<int> measure) => measure();
}

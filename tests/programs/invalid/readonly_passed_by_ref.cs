// refuse: 5 readonly
class Program
{
    static readonly int hits;
    static void Main() { Interlocked.Increment(ref hits); }
}

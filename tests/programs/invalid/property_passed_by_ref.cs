// refuse: 5 ref
class Program
{
    static int Hits { get; set; }
    static void Main() { Interlocked.Increment(ref Hits); }
}

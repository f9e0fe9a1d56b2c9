// refuse: 5 ref
class Program
{
    static void Bump(ref int n) { n++; }
    static void Main() { int hits = 0; Bump(hits); }
}

// refuse: 6 void
class Program
{
    static void Twice(int n)
    {
        return n * 2;
    }
    static void Main() { Twice(1); }
}

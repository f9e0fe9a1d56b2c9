// expect: hang
// Nothing reads the count, so the states repeat although it grows.
class Program
{
    static volatile bool done;

    static void Main()
    {
        int rounds = 0;
        while (!done) rounds++;
    }
}

// refuse: 7 count
class Program
{
    static int count;
    static void Main()
    {
        count = 1;
        int count = 2;
    }
}

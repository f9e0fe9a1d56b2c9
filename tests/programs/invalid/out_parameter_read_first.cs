// refuse: 6 total
class Program
{
    static void Add(int amount, out int total)
    {
        total += amount;
    }
    static void Main() { Add(1, out _); }
}

// refuse: 5 Count
class Counter { public int Count { get; private set; } }
class Program
{
    static void Main() { new Counter().Count = 1; }
}

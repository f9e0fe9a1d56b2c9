// refuse: 6 counter
class Program
{
    static void CountLater(ref int counter)
    {
        new Thread(() => counter++).Start();
    }
    static void Main() { }
}

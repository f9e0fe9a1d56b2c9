// refuse: 9 }
class Program
{
    static void Main()
    {
        lock (typeof(Program)) {
            Console.WriteLine("inside");
    }
}

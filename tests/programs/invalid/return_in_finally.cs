// refuse: 7 finally
class Program
{
    static void Main()
    {
        try { Console.WriteLine("working"); }
        finally { return; }
    }
}

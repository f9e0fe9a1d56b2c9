// expect: exception
// The logger can use the list after main has cleared it and before the process ends.
class Service
{
    static volatile List<string> log = new List<string>();

    static void Flush()
    {
        while (true) { Thread.Sleep(1000); Console.WriteLine(log.Count); }
    }

    static void Main()
    {
        new Thread(Flush) { IsBackground = true }.Start();
        log = null;
    }
}

// The life of one contended lock, short enough to read event by event: thin, inflated, slept on,
// and handed on.
//
// Try:  syncvm run --trace=handover.html examples/handover.cs
//       and open handover.html in a browser.

class Program
{
    static readonly object gate = new object();
    static int visits;

    static void Visit()
    {
        lock (gate)
        {
            visits++;
            Thread.Sleep(10); // Outlasts any spin.
        }
    }

    static void Main()
    {
        var red = new Thread(Visit) { Name = "red" };
        var blue = new Thread(Visit) { Name = "blue" };
        lock (gate)
        {
            red.Start();
            Thread.Sleep(10);
            blue.Start();
            Thread.Sleep(10);
        }
        red.Join();
        blue.Join();
        Console.WriteLine(visits); // prints: 2
    }
}

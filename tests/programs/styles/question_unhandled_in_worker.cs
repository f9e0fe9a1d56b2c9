// exit: 1
// A try around Start does not catch what the thread throws, and the process ends.
using System;
using System.Collections.Generic;
using System.Threading;

class Inventory
{
    private static readonly Dictionary<string, int> Stock = new Dictionary<string, int>
    {
        { "bolt", 4 },
        { "nut", 9 }
    };

    private static void Take(object item)
    {
        Monitor.Enter(Stock);
        Console.WriteLine("taking a {0}", item);
        Console.WriteLine("{0} left", --Stock[item as string]);
        Monitor.Exit(Stock);
    }

    static void Main()
    {
        foreach (var item in new[] { "nut", "washer", "bolt" })
        {
            try
            {
                var clerk = new Thread(Take);
                clerk.Start(item);
                clerk.Join();
            }
            catch (KeyNotFoundException)
            {
                Console.WriteLine("why is this never printed?");
            }
        }
    }
}

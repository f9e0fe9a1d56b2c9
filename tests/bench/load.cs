// The loads that growth.sh times. Usage: load.cs blocked|asleep|contend|inflated|tasks|locks COUNT
class Program
{
    static object gate = new object();
    static long total;

    static List<Thread> Start(int count, Action body)
    {
        var threads = new List<Thread>();
        for (int i = 0; i < count; i++)
        {
            threads.Add(new Thread(() => body()));
            threads[i].Start();
        }
        return threads;
    }

    static void Add(int times)
    {
        for (int i = 0; i < times; i++)
            lock (gate) total++;
    }

    // Every thread falls asleep on the one lock, which then passes through them all.
    static void Block(int count, int holdMs)
    {
        List<Thread> threads;
        lock (gate)
        {
            threads = Start(count, () => Add(1));
            Thread.Sleep(holdMs);
        }
        foreach (Thread thread in threads) thread.Join();
    }

    static void Inflate(int count)
    {
        var objects = new object[count];
        for (int i = 0; i < count; i++)
        {
            objects[i] = new object();
            lock (objects[i]) objects[i].GetHashCode(); // A hash keeps it inflated.
        }
        GC.Collect();
        GC.KeepAlive(objects);
    }

    // Every task is suspended at once, on the same signal.
    static void Suspend(int count)
    {
        var signal = new TaskCompletionSource();
        async Task AddLater()
        {
            await signal.Task;
            Add(1);
        }
        Task all = Task.WhenAll(Enumerable.Range(0, count).Select(_ => AddLater()));
        signal.SetResult();
        all.Wait();
    }

    static void Main(string[] args)
    {
        int count = int.Parse(args[1]);
        if (args[0] == "inflated")
            Inflate(count);
        else if (args[0] == "tasks")
            Suspend(count);
        else if (args[0] == "locks")
            Add(count);
        else if (args[0] == "contend")
            foreach (Thread thread in Start(count, () => Add(5000000 / count))) thread.Join();
        else
            Block(count, args[0] == "asleep" ? 2000 : 0);
    }
}

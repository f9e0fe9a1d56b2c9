// Lesson 14. Jobs that block the thread pool's workers. An argument sets the pool's maximum.
using System.Diagnostics;

ThreadPool.SetMinThreads(2, 2);
if (args.Length > 0) ThreadPool.SetMaxThreads(int.Parse(args[0]), 2);

var clock = Stopwatch.StartNew();
var allHere = new CountdownEvent(5);
for (int i = 0; i < 5; i++)
    ThreadPool.QueueUserWorkItem(_ =>
    {
        Console.WriteLine($"a job starts at {clock.Elapsed.TotalSeconds:F1} s");
        allHere.Signal();
        allHere.Wait();
    });
allHere.Wait();

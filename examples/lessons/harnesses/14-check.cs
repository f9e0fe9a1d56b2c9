// The check for lesson 14: a pool of two workers must answer two requests, with no other thread's
// help.
using static System.Diagnostics.Debug;

ThreadPool.SetMinThreads(2, 2);
ThreadPool.SetMaxThreads(2, 2);
var bothWorkers = new Barrier(2);
var answered = new CountdownEvent(2);

void Serve(int key)
{
    bothWorkers.SignalAndWait(); // From here on, no worker is free until a Handle returns.
    Server.Handle(key, sum =>
    {
        Assert(Thread.CurrentThread.IsThreadPoolThread, "a thread of your own sent the response");
        Database.CheckSum(key, sum);
        answered.Signal();
    });
}

ThreadPool.QueueUserWorkItem(_ => Serve(0));
ThreadPool.QueueUserWorkItem(_ => Serve(1));
answered.Wait();

ThreadPool.GetMaxThreads(out int workers, out _);
Assert(workers == 2, "the pool was made larger");

// Ids are given out in order, and never twice: 1 is this thread, and 2 and 3 are the workers.
Assert(new Thread(() => { }).ManagedThreadId == 4, "another thread was started");

static class Database
{
    static readonly int[] values = { new object().GetHashCode(), new object().GetHashCode(), 7 };

    // Returns at once. Later, a job on the pool calls `reply` with the key's value.
    public static void Query(int key, Action<int> reply) =>
        ThreadPool.QueueUserWorkItem(_ => reply(values[key]));

    public static void CheckSum(int key, int sum) =>
        Assert(sum == values[key] + values[key + 1], "the response is wrong");
}

// An async method that yields lets queued jobs run, lets its caller go on, and returns to its SynchronizationContext.
// All that holds when every other worker is busy, so that the method's own worker may be the one to resume it.
class CountingContext : SynchronizationContext
{
    public int Posts;

    public override void Post(SendOrPostCallback callback, object state)
    {
        Posts++;
        base.Post(callback, state);
    }
}

class Program
{
    static volatile bool hasRun;

    static async Task YieldUntilRun()
    {
        while (!hasRun) await Task.Yield();
    }

    static async Task Steps()
    {
        for (int i = 0; i < 10; i++) await Task.Yield();

        ThreadPool.QueueUserWorkItem(_ => hasRun = true);
        await YieldUntilRun();
        Console.WriteLine("a queued job has run");

        hasRun = false;
        Task callee = YieldUntilRun();
        hasRun = true;
        await callee;
        Console.WriteLine("the caller has gone on");

        hasRun = false;
        var signal = new TaskCompletionSource();
        async Task Follow()
        {
            await signal.Task;
            while (!hasRun) await Task.Yield();
        }
        Task follower = Follow();
        signal.SetResult();
        hasRun = true;
        await follower;
        Console.WriteLine("SetResult has returned");

        await Task.Yield();
        var context = new CountingContext();
        SynchronizationContext.SetSynchronizationContext(context);
        await Task.Yield();
        Console.WriteLine($"posts: {context.Posts}");

        await Task.Yield();
        Thread.CurrentThread.Name = "renamed";
        await Task.Yield();
        Console.WriteLine($"the worker's name: {Thread.CurrentThread.Name}");
    }

    static void Main()
    {
        ThreadPool.SetMinThreads(2, 1);
        ManualResetEventSlim started = new(), finished = new();
        Task.Run(() => { started.Set(); finished.Wait(); });
        started.Wait();
        Task.Run(Steps).Wait();
        finished.Set();
    }
}

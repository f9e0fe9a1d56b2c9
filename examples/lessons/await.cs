// Lesson 15. Waiting for an async method. With the argument "window", main is a window's thread.

if (args.Contains("window"))
    SynchronizationContext.SetSynchronizationContext(new Window());

async Task<int> Load()
{
    int answer = 42;
    Console.WriteLine($"before: on the pool? {Thread.CurrentThread.IsThreadPoolThread}");
    await Task.Delay(100);
    Console.WriteLine($"after: on the pool? {Thread.CurrentThread.IsThreadPoolThread}");
    return answer;
}

Console.WriteLine(Load().Result);

// A window's thread would handle these messages, whenever it had nothing else to do.
class Window : SynchronizationContext
{
    readonly Queue<Action> messages = new Queue<Action>();

    public override void Post(SendOrPostCallback work, object state)
    {
        lock (messages) messages.Enqueue(() => work(state));
    }
}

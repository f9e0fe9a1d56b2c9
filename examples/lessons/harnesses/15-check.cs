// The check for lesson 15: the title must be shown on the window's thread, and OnClick must return
// while the page is still downloading.
using System.Collections.Concurrent;
using static System.Diagnostics.Debug;

// A program that runs for ever passes `explore`, unless a thread is stuck. So one waits for the end.
var end = new object();
Monitor.Enter(end);
new Thread(() => Monitor.Enter(end)) { Name = "waiter" }.Start();

var window = new Window();
SynchronizationContext.SetSynchronizationContext(window);

Task click = Browser.OnClick(window);
Assert(!click.IsCompleted, "OnClick's task ended before the download did");

// The download ends only once the window's thread is free again.
string page = $"page {new object().GetHashCode()}";
new Thread(() => window.EndDownload(page)).Start();
window.HandleMessagesUntil(click);
Assert(window.Title == page.ToUpper(), "the title is wrong");

Monitor.Exit(end);

// A queue of messages, and one thread to handle them.
class Window : SynchronizationContext
{
    readonly Thread owner = Thread.CurrentThread;
    readonly BlockingCollection<Action> messages = new BlockingCollection<Action>();
    readonly TaskCompletionSource<string> download = new TaskCompletionSource<string>();

    public string Title { get; private set; }

    public Task<string> Download() => download.Task;
    public void EndDownload(string page) => download.SetResult(page);

    public void Show(string title)
    {
        Assert(Thread.CurrentThread == owner, "the window was used by another thread");
        Title = title;
    }

    public override void Post(SendOrPostCallback work, object state) => messages.Add(() => work(state));

    public void HandleMessagesUntil(Task task)
    {
        while (!task.IsCompleted) messages.Take()();
        task.Wait();
    }
}

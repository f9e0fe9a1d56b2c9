// WorkItem.cs: something to run later. It can wait in the pool's queue, or in the list of a task that it is to follow.
// It is in at most one of those at a time, so it carries the link itself, and queueing it allocates nothing.
namespace System.Threading;

internal abstract class WorkItem
{
    [InternalState] internal WorkItem Next;

    // A pool thread calls this.
    internal virtual void Execute(ThreadContext thread) { }

    // The task that it follows calls this when it completes. If `mayRunInline`, the item may run the program's code
    // on this very thread, inside that call.
    internal virtual void Follow(Task completed, bool mayRunInline) { }

    // Whether it is the rest of an async method.
    internal virtual bool IsAwait => false;

    // For any other item: whether Follow would run it on the calling thread, if `mayRunInline` allowed that.
    internal virtual bool WantsInline => false;
}

// WorkerPoolInbox.cs: how a job is queued without the pool's lock while every worker is busy. The pool is in WorkerPool.cs.
//
// If each job went in and out under one lock, that lock's cache line would move between the cores twice for each job. So
// while there is no worker to wake or to start, a new job is only pushed on the *inbox*, a lock-free stack (a Treiber stack).
// A worker that finds the queue empty takes the whole stack in one exchange, and reverses it into the queue.
//
//     inbox == null                                     closed: a new job must take the lock
//     inbox == bottom                                   open, and empty
//     inbox -> newest job -> ... -> oldest -> bottom    open; these jobs come after all those in the queue
//
// Only the lock's holder opens or closes the inbox. It closes it before a worker goes idle, and before it decides whether
// the pool must grow. The exchange that closes the inbox also empties it, so no job can be overlooked.
namespace System.Threading;

internal sealed partial class WorkerPool
{
    sealed class Bottom : WorkItem { }

    internal void Enqueue(WorkItem item)
    {
        WorkItem newest = inbox; // Only a guess, which the compare-and-swap checks.
        while (newest != null)
        {
            item.Next = newest;
            WorkItem seen = Interlocked.CompareExchange(ref inbox, item, newest);
            if (seen == newest) return;
            newest = seen;
        }
        item.Next = null;
        if (Native.IsExplored()) EnqueueOrStart(item);
        else lock (gate) Append(item);
    }

    // The rest are called under `gate`.

    void OpenInbox()
    {
        if (inbox == null && !Native.IsExplored()) inbox = bottom;
    }

    void CloseInbox()
    {
        if (inbox != null) EmptyInbox(null);
    }

    // Moves the jobs of an open inbox to the end of the queue. `replacement` is `bottom` to leave it open, or null.
    void EmptyInbox(WorkItem replacement)
    {
        WorkItem newest = Interlocked.Exchange(ref inbox, replacement), end = bottom;
        if (newest == end) return;
        WorkItem item = newest, reversed = null;
        do
        {
            WorkItem older = item.Next;
            item.Next = reversed;
            reversed = item;
            item = older;
            queueLength++;
        } while (item != end);
        if (last == null) first = reversed;
        else last.Next = reversed;
        last = newest;
    }
}

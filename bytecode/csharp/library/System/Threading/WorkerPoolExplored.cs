// WorkerPoolExplored.cs: how the thread pool starts its workers under `syncvm explore`. The pool is in WorkerPool.cs.
//
// To `explore`, any delay may pass at any moment, so to wait for the starvation timer would only add schedules. So a job
// that finds no idle worker gets a new one at once, if the maximum allows. The job is only *offered* to that worker,
// since one that comes back from another job may get there first.
namespace System.Threading;

internal sealed partial class WorkerPool
{
    const int MostStartedAtOnce = 100; // Further workers come at the usual pace.

    WorkItem offered; // A list, oldest first, of the jobs whose new workers have yet to take them.

    void EnqueueOrStart(WorkItem item)
    {
        Explorer.Tell(Hint.Queues);
        lock (gate)
        {
            if (idleCount == 0 && threadCount < max && threadCount < MostStartedAtOnce)
            {
                Thread.StartForLibrary(() => Work(item), WorkerName, true);
                Offer(item);
                threadCount++;
                takenCount++;
            }
            else
            {
                if (idleCount == 0) Explorer.Tell(Hint.CountsWorkers); // The job must wait for a worker to come back.
                Append(item);
            }
        }
        Explorer.Tell(Hint.None);
    }

    void Offer(WorkItem item)
    {
        WorkItem newest = offered;
        while (newest?.Next != null) newest = newest.Next;
        if (newest == null) offered = item;
        else newest.Next = item;
    }

    int CountOffered()
    {
        int count = 0;
        for (WorkItem item = offered; item != null; item = item.Next) count++;
        return count;
    }

    // As in .NET, a worker prefers the newest of the tasks that it has queued itself.
    WorkItem ChooseOffered()
    {
        WorkItem chosen = offered;
        for (WorkItem item = offered; item != null; item = item.Next)
            if (item is Task task && task.queuedBy == ThreadContext.Current) chosen = item;
        return chosen;
    }

    // Returns null if the item is no longer on offer.
    WorkItem Withdraw(WorkItem item)
    {
        WorkItem before = null;
        for (WorkItem each = offered; each != item; before = each, each = each.Next)
            if (each == null) return null;
        if (before == null) offered = item.Next;
        else before.Next = item.Next;
        item.Next = null;
        return item;
    }

    WorkItem Accept(WorkItem item)
    {
        Explorer.Tell(Hint.Queues);
        lock (gate) item = Withdraw(item);
        Explorer.Tell(Hint.None);
        return item;
    }

    static void Rest(ThreadContext thread) // Tells `explore` that this worker has finished a job.
    {
        if (thread.Statics != null) Explorer.Tell(Hint.TellsWorkersApart);
        Explorer.Tell(Hint.Rests);
    }
}

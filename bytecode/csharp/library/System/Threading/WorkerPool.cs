// WorkerPool.cs: the thread pool's queue and its threads, the workers.
//
// This is a producer-consumer queue on one monitor. A worker takes the oldest item, runs it, and comes back for more, or
// waits for a pulse if there is none. Workers are started on demand, up to the *minimum*, which is one for each core.
//
// If they all block, the queued items would never run, although one of those may be what the workers wait for. That is
// *starvation*. So while items wait, a timer looks every half second, and adds one worker if nothing moves. .NET's is slow
// too, on purpose, since more threads than cores only cost time. After a few such rounds this pool adds them faster.
// WorkerPoolInbox.cs has a way into the queue that needs no lock, and WorkerPoolExplored.cs what differs under `syncvm explore`.
namespace System.Threading;

// The debugger's !threadpool reads several of the fields by name; see vm/tools/debug/show_pool.c.
[Described("thread pool", "threads: {threadCount} of {max}, jobs queued: {queueLength}")]
internal sealed partial class WorkerPool : TimerEntry
{
    const int SlowRounds = 4, SlowPeriodMs = 500, FastPeriodMs = 100;
    const int MostYields = 8, SpinsPerYield = 200;
    const string WorkerName = ".NET TP Worker";

    // An entry in a linked list of the workers.
    sealed class Worker
    {
        internal Thread Thread;
        internal Worker Older;
    }

    internal static readonly WorkerPool Instance = new WorkerPool();

    // `gate` guards every field but `inbox`. The fields' order avoids false sharing: queueing a job writes `inbox`, taking one
    // writes `first` and the fields after it, and those in between fill more than a cache line and seldom change.
    [InternalState] WorkItem inbox;

    Worker newestWorker;
    int threadCount;
    int idleCount; // The workers that wait for a pulse, and have not been sent one.
    int waitingForTasks; // The workers that are blocked on a task.
    int min, max = short.MaxValue; // A `min` of 0 stands for the number of cores.

    bool isWatching; // The starvation timer is set. It calls Fire.
    long takenAtLastLook;
    int starvedRounds; // How many times the timer has found the pool starved, since it last found the queue empty.

    readonly WorkItem bottom = new Bottom(); // The sentinel at the end of the inbox; see WorkerPoolInbox.cs.
    [Gate] readonly object gate = new object();
    [WorkQueue] WorkItem first;
    WorkItem last;
    int queueLength; // It does not count the jobs in the inbox.
    long takenCount;

    internal int Min { get { lock (Inspected) return Floor; } }
    internal int Max { get { lock (Inspected) return max; } }
    internal int ThreadCount { get { lock (Inspected) return threadCount; } }
    internal int Available { get { lock (Inspected) return Math.Max(0, max - (threadCount - idleCount)); } }
    internal long CompletedCount { get { lock (Inspected) return Math.Max(0, takenCount - (threadCount - idleCount)); } }

    internal int QueueLength
    {
        get
        {
            lock (Inspected)
            {
                CloseInbox();
                return queueLength + CountOffered();
            }
        }
    }

    // The gate, for a caller that reads or sets the pool's numbers.
    object Inspected
    {
        get
        {
            Explorer.Tell(Hint.CountsWorkers);
            return gate;
        }
    }

    int Floor => min != 0 ? min : min = Environment.ProcessorCount; // The minimum number of workers.

    // The queue

    void Append(WorkItem item)
    {
        if (last == null) first = item;
        else last.Next = item;
        last = item;
        queueLength++;
        if (idleCount > 0)
        {
            idleCount--;
            Monitor.Pulse(gate);
        }
        else if (!isWatching || threadCount < min + waitingForTasks) Grow(1);
        else OpenInbox();
    }

    // To sleep and be woken costs far more than a small job. So a worker that finds no job first offers its core to the
    // other threads a few times, while jobs gather. It looks for them without the lock, which will do for a guess.
    [AwaitsWork] WorkItem Take()
    {
        if (!Native.IsExplored() && first == null)
            for (int i = 0; (inbox == bottom || inbox == null) && first == null && i < MostYields; i++)
            {
                Thread.Yield();
                Thread.SpinWait(SpinsPerYield);
            }
        lock (gate)
        {
            while (first == null)
            {
                if (inbox == bottom) CloseInbox(); // That may still bring jobs, so the loop looks again.
                else if (inbox != null) EmptyInbox(bottom);
                else if (Native.IsExplored() && offered != null) return Withdraw(ChooseOffered());
                else Idle();
            }
            WorkItem item = first;
            first = item.Next;
            item.Next = null;
            if (first == null) last = null;
            queueLength--;
            takenCount++;
            return item;
        }
    }

    // An interrupt that was meant for a job must not end the worker that ran it. That worker cannot tell whether it was
    // also pulsed, and so already taken off the count. So all the idle workers wake, and count themselves again.
    void Idle()
    {
        idleCount++;
        try { Monitor.Wait(gate); }
        catch (ThreadInterruptedException)
        {
            idleCount = 0;
            Monitor.PulseAll(gate);
        }
    }

    // A worker's loop. It undoes what each job has changed in the thread. Only [ThreadStatic] and ThreadLocal values stay.
    void Work(WorkItem firstJob)
    {
        ThreadContext thread = ThreadContext.Current;
        thread.IsInPool = true;
        if (Native.IsExplored() && firstJob != null) Accept(firstJob)?.Execute(thread);
        while (true)
        {
            thread.Flow = null;
            thread.Synchronization = null;
            if (Native.ProgramNames<Thread>()) Restore(Thread.CurrentThread);
            if (Native.IsExplored()) Rest(thread);
            Take().Execute(thread);
        }
    }

    // For a job that is about to yield. If no other job is queued, and no worker is asleep, it would be the next to run.
    // Then this returns true, and the job may simply go on. A job that is queued just after this look runs at the next yield.
    internal bool TryKeepWorker()
    {
        if (inbox != bottom || first != null || ThreadContext.Current.Synchronization != null) return false;
        if (Native.ProgramNames<Thread>()) Restore(Thread.CurrentThread);
        return true;
    }

    static void Restore(Thread worker)
    {
        if (worker.Name != WorkerName) worker.Name = WorkerName;
        if (!worker.IsBackground) worker.IsBackground = true;
        if (Native.ProgramNames<ThreadPriority>()) worker.Priority = ThreadPriority.Normal;
    }

    // Growing

    // Starts up to `wanted` workers, if that needs no delay, and otherwise watches for starvation. As in .NET, a
    // worker that waits for a task is replaced at once, up to one for each core.
    void Grow(int wanted)
    {
        int allowed = Math.Min(Floor + Math.Min(waitingForTasks, Environment.ProcessorCount), max) - threadCount;
        for (int i = 0; i < wanted && i < allowed; i++) StartWorker();
        if (allowed >= wanted || isWatching || threadCount >= max) return;
        isWatching = true;
        LookAgain();
    }

    void StartWorker()
    {
        newestWorker = new Worker { Thread = Thread.StartForLibrary(() => Work(null), WorkerName, true), Older = newestWorker };
        threadCount++;
    }

    void LookAgain()
    {
        takenAtLastLook = takenCount;
        TimerQueue.Instance.Schedule(this, starvedRounds < SlowRounds ? SlowPeriodMs : FastPeriodMs);
    }

    // The pool is starved if no job was taken since the last look, or if few were and every worker is blocked now.
    bool IsStarved()
    {
        long taken = takenCount - takenAtLastLook;
        if (taken == 0) return true;
        if (taken > 100L * threadCount) return false;
        for (Worker worker = newestWorker; worker != null; worker = worker.Older)
            if (!worker.Thread.IsAsleep()) return false;
        return true;
    }

    internal override void Fire()
    {
        lock (gate)
        {
            CloseInbox();
            if (first != null && idleCount == 0 && IsStarved())
            {
                int batch = ++starvedRounds <= SlowRounds || Native.IsExplored() ? 1 : 1 << Math.Min(starvedRounds - SlowRounds, 9);
                try { for (int i = 0; i < batch && i < queueLength && threadCount < max; i++) StartWorker(); }
                catch (OutOfMemoryException) { max = threadCount; } // The runtime can have no more threads.
            }
            isWatching = first != null && threadCount < max;
            if (isWatching) LookAgain();
            else starvedRounds = 0;
        }
    }

    internal void NoteWaitingForTask(int change)
    {
        if (Native.IsExplored()) return;
        lock (gate)
        {
            CloseInbox();
            waitingForTasks += change;
            if (change > 0 && first != null) Grow(1);
        }
    }

    internal bool TrySetLimits(int? newMin, int? newMax)
    {
        lock (Inspected)
        {
            if ((newMin ?? Floor) > (newMax ?? max)) return false;
            CloseInbox();
            min = newMin ?? Floor;
            max = newMax ?? max;
            if (first != null) Grow(queueLength);
            return true;
        }
    }
}

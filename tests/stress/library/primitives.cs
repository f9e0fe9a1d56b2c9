// primitives.cs SEED THREADS: threads use each of the library's primitives in turn, and check what it promises.
//
// Every thread does a fixed amount of work. So a wake-up or a permit that is lost ends in a deadlock, and one too many
// fails an assertion.
using System.Diagnostics;

// Counts the threads that are inside something, to check that there are never too many.
class Room(int capacity)
{
    int inside;
    long visits, countedVisits; // The first is exact only if the room holds one.

    public void Visit(Random random)
    {
        Debug.Assert(Interlocked.Increment(ref inside) <= capacity, "no more get in than are allowed");
        long counted = Interlocked.Increment(ref countedVisits);
        Debug.Assert(capacity > 1 || ++visits == counted, "no update is lost");
        if (random.Next(16) == 0) Thread.Yield();
        Interlocked.Decrement(ref inside);
    }

    public bool IsEmpty => Volatile.Read(ref inside) == 0;
}

class Program
{
    static int seed, threadCount, rounds;

    static void Together(Action<Random> step)
    {
        var threads = Enumerable.Range(0, threadCount).Select(i => new Thread(() =>
        {
            var random = new Random(seed * 1000 + i);
            for (int round = 0; round < rounds; round++) step(random);
        })).ToList();
        threads.ForEach(thread => thread.Start());
        threads.ForEach(thread => thread.Join());
    }

    // Mostly none, since a timeout would paper over a lost wake-up.
    static int AnyTimeout(Random random) => random.Next(8) == 0 ? random.Next(2) : Timeout.Infinite;

    static void Locks()
    {
        var room = new Room(1);
        var gate = new Lock();
        Together(random => { lock (gate) lock (gate) room.Visit(random); });
        var spin = new SpinLock();
        Together(random =>
        {
            bool taken = false;
            spin.Enter(ref taken);
            room.Visit(random);
            spin.Exit();
        });
        Debug.Assert(gate.TryEnter() && !spin.IsHeld, "the locks are free");
    }

    static void SlimSemaphore()
    {
        int permits = 1 + seed % 3;
        var room = new Room(permits);
        var semaphore = new SemaphoreSlim(permits, permits);
        Together(random =>
        {
            using var source = new CancellationTokenSource(AnyTimeout(random));
            try
            {
                bool got = random.Next(2) == 0 ? semaphore.Wait(AnyTimeout(random), source.Token)
                                               : semaphore.WaitAsync(AnyTimeout(random), source.Token).GetAwaiter().GetResult();
                if (!got) return;
            }
            catch (OperationCanceledException) { return; }
            room.Visit(random);
            semaphore.Release();
        });
        Debug.Assert(semaphore.CurrentCount == permits, "every permit has come back");
    }

    // Each handle guards a room. They are taken singly, as any one of the three, and all at once.
    static void Handles()
    {
        var mutex = new Mutex();
        var semaphore = new Semaphore(2, 2);
        var turnstile = new AutoResetEvent(true);
        WaitHandle[] handles = [mutex, semaphore, turnstile];
        Action[] releases = [mutex.ReleaseMutex, () => semaphore.Release(), () => turnstile.Set()];
        Room[] rooms = [new Room(1), new Room(2), new Room(1)];
        Together(random =>
        {
            int choice = random.Next(5), timeout = AnyTimeout(random);
            int[] got = choice < 3 ? (handles[choice].WaitOne(timeout) ? [choice] : [])
                      : choice == 3 ? (WaitHandle.WaitAll(handles, timeout) ? [0, 1, 2] : [])
                      : WaitHandle.WaitAny(handles, timeout) is int index and not WaitHandle.WaitTimeout ? [index] : [];
            foreach (int i in got)
            {
                rooms[i].Visit(random);
                releases[i]();
            }
        });
        Debug.Assert(WaitHandle.WaitAll(handles, 0) && semaphore.Release() == 1, "every signal has come back");
    }

    static void Abandonment()
    {
        var mutex = new Mutex();
        int noticed = 0;
        void Take()
        {
            try { mutex.WaitOne(); }
            catch (AbandonedMutexException) { noticed++; }
        }
        var owners = Enumerable.Range(0, threadCount).Select(_ => new Thread(Take)).ToList();
        owners.ForEach(owner => owner.Start());
        owners.ForEach(owner => owner.Join());
        Take();
        Debug.Assert(noticed == threadCount, "each abandonment is noticed once");
    }

    static void ReadersAndWriters()
    {
        var rw = new ReaderWriterLockSlim();
        Room reading = new Room(threadCount), upgradeable = new Room(1), writing = new Room(1);
        void Write(Random random)
        {
            if (!rw.TryEnterWriteLock(AnyTimeout(random))) return;
            Debug.Assert(reading.IsEmpty && upgradeable.IsEmpty, "a writer is alone");
            writing.Visit(random);
            rw.ExitWriteLock();
        }
        Together(random =>
        {
            int choice = random.Next(4);
            if (choice == 0) Write(random);
            else if (choice == 1 && rw.TryEnterUpgradeableReadLock(AnyTimeout(random)))
            {
                upgradeable.Visit(random);
                Write(random);
                rw.ExitUpgradeableReadLock();
            }
            else if (rw.TryEnterReadLock(AnyTimeout(random)))
            {
                Debug.Assert(writing.IsEmpty, "nobody reads during a write");
                reading.Visit(random);
                rw.ExitReadLock();
            }
        });
        Debug.Assert(rw.TryEnterWriteLock(0), "the lock is free");
    }

    // Each phase has a new countdown, two new events and a new lazy value, which all the threads race for.
    static void Phases()
    {
        CountdownEvent countdown = null;
        ManualResetEventSlim slim = null;
        ManualResetEvent handle = null;
        Lazy<int> lazy = null;
        int made = 0;
        using var phasesSeen = new ThreadLocal<int>(trackAllValues: true);
        var barrier = new Barrier(threadCount, _ =>
        {
            (countdown, slim, handle) = (new CountdownEvent(threadCount), new ManualResetEventSlim(), new ManualResetEvent(false));
            lazy = new Lazy<int>(() => Interlocked.Increment(ref made));
        });
        Together(random =>
        {
            while (!barrier.SignalAndWait(AnyTimeout(random))) { }
            Debug.Assert(lazy.Value == ++phasesSeen.Value, "no thread skips a phase, and a factory runs once");
            if (countdown.Signal())
            {
                slim.Set();
                handle.Set();
            }
            Action[] waits = [countdown.Wait, slim.Wait, () => handle.WaitOne(), () => slim.WaitHandle.WaitOne()];
            waits[random.Next(waits.Length)]();
            Debug.Assert(countdown.IsSet, "no wait ends early");
        });
        Debug.Assert(phasesSeen.Values.Sum() == threadCount * rounds, "each thread has counted for itself");
    }

    static void Atomics()
    {
        uint count = uint.MaxValue;
        Together(_ => Interlocked.Increment(ref count));
        Debug.Assert(count == threadCount * rounds - 1, "no increment is lost");
    }

    static void PoolAndTimers()
    {
        var pending = new CountdownEvent(threadCount * rounds);
        Together(random =>
        {
            int choice = random.Next(4);
            if (choice == 0) ThreadPool.QueueUserWorkItem(_ => pending.Signal());
            else if (choice == 1) Task.Run(async () => { await Task.Yield(); pending.Signal(); });
            else if (choice == 2) Task.Delay(random.Next(3)).ContinueWith(_ => pending.Signal()).Wait(random.Next(2));
            else new Timer(timer => { ((Timer)timer).Dispose(); pending.Signal(); }).Change(random.Next(3), 0);
        });
        pending.Wait();
    }

    // The pool keeps changing between busy and idle. Each thread waits for its jobs, so no later job can rescue a lost one.
    static void BurstsOfJobs()
    {
        Together(random =>
        {
            var pending = new CountdownEvent(1 + random.Next(8));
            for (int i = 0; i < pending.InitialCount; i++) ThreadPool.QueueUserWorkItem(_ => pending.Signal());
            pending.Wait();
            Thread.SpinWait(random.Next(3000));
        });
        Debug.Assert(ThreadPool.PendingWorkItemCount == 0, "the queue is empty");
    }

    static void Main(string[] args)
    {
        (seed, threadCount) = (int.Parse(args[0]), int.Parse(args[1]));
        rounds = 2000 / threadCount;
        Locks();
        SlimSemaphore();
        Handles();
        Abandonment();
        ReadersAndWriters();
        Phases();
        Atomics();
        BurstsOfJobs();
        PoolAndTimers();
    }
}

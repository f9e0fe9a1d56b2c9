// mix.cs SEED THREADS MILLISECONDS: threads do random things to a few shared locks, and check what
// must hold whatever the schedule. The seed picks the mix, in which some operations are left out:
// a fault that one of them would paper over can then show.
//
// It prints "started", later the number of operations, and then waits for the end of its input, so
// that run.sh can attach and see that all is at rest.
using System.Diagnostics;
using System.Runtime.CompilerServices;

enum Step { Enter, Reenter, TryEnter, Wait, Pulse, Turnstile, Interrupt, Hash, Allocate, Replace, Finalize, Collect, Spawn, Count }

// A lock and what it guards.
class Cell
{
    public int Owner, Hash;
    public long Visits, Pulses;
    public long CountedVisits; // This one is changed with Interlocked.
    public Node Chain;

    public void Arrive()
    {
        Debug.Assert(Monitor.IsEntered(this), "a thread that has entered is the owner");
        Debug.Assert(Owner == 0, "only one thread is inside");
        Debug.Assert(Visits++ == Interlocked.Increment(ref CountedVisits) - 1, "no update is lost");
        Owner = Environment.CurrentManagedThreadId;
    }

    public void Depart()
    {
        Debug.Assert(Owner == Environment.CurrentManagedThreadId, "nobody has come in meanwhile");
        Owner = 0;
    }

    public void Visit()
    {
        Arrive();
        Depart();
    }
}

class Node
{
    public Node Next;
    public int[] Numbers;
}

class Mortal
{
    public static int Born, Finalized;
    readonly Cell cell;
    int runs;

    public Mortal(Cell cell)
    {
        this.cell = cell;
        Interlocked.Increment(ref Born);
    }

    ~Mortal()
    {
        Debug.Assert(++runs == 1, "a finalizer runs once");
        lock (this) lock (cell) cell.Visit();
        Interlocked.Increment(ref Finalized);
    }
}

// One thread at a time passes, and each wakes one other. Nothing here has a timeout, so a pulse or a
// wake-up that is lost ends in a deadlock.
static class Turnstile
{
    static readonly object gate = new object();
    static bool isTaken;

    public static void Take()
    {
        lock (gate)
        {
            try { while (isTaken) Monitor.Wait(gate); }
            catch (ThreadInterruptedException) { Monitor.Pulse(gate); throw; }
            isTaken = true;
        }
    }

    public static void Give() => Worker.Insist(() =>
    {
        lock (gate)
        {
            isTaken = false;
            Monitor.Pulse(gate);
        }
    });
}

class Worker
{
    public static Cell[] Cells;
    public static Thread[] Threads;
    public static List<Step> Menu = new List<Step>();
    public static volatile bool MustStop;
    public static long Operations, InterruptsSent, InterruptsCaught;

    readonly Random random;

    public Worker(int seed) => random = new Random(seed);

    public static void Insist(Action action)
    {
        while (true)
        {
            try { action(); return; }
            catch (ThreadInterruptedException) { Interlocked.Increment(ref InterruptsCaught); }
        }
    }

    public void Run()
    {
        long done = 0;
        for (; !MustStop; done++)
        {
            Cell cell = Cells[random.Next(Cells.Length)];
            try { Take(Menu[random.Next(Menu.Count)], cell); }
            catch (ThreadInterruptedException) { Interlocked.Increment(ref InterruptsCaught); }
            Debug.Assert(!Monitor.IsEntered(cell), "every way out lets go of the lock");
        }
        Interlocked.Add(ref Operations, done);
    }

    void Take(Step step, Cell cell)
    {
        switch (step)
        {
            case Step.Enter: lock (cell) Linger(cell); break;
            case Step.Reenter: Reenter(cell, random.Next(80)); break;
            case Step.TryEnter: lock (cell) TryEnter(Cells[random.Next(Cells.Length)]); break;
            case Step.Wait: lock (cell) Wait(cell); break;
            case Step.Pulse: lock (cell) Pulse(cell); break;
            case Step.Turnstile: Turnstile.Take(); Thread.Yield(); Turnstile.Give(); break;
            case Step.Interrupt: Interrupt(); break;
            case Step.Hash: Hash(cell); break;
            case Step.Allocate: lock (cell) Allocate(cell); break;
            case Step.Replace: Replace(); break;
            case Step.Finalize: if (Mortal.Born - Mortal.Finalized < 1000) new Mortal(cell); break;
            case Step.Collect: if (random.Next(100) == 0) Collect(cell); break;
            case Step.Spawn: if (random.Next(20) == 0) Spawn(cell); break;
        }
    }

    void Linger(Cell cell)
    {
        cell.Arrive();
        int choice = random.Next(200);
        if (choice == 0) Thread.Yield();
        else if (choice < 20) Thread.SpinWait(choice * choice);
        cell.Depart();
    }

    // A header counts 64 entries, and Wait must give them all up and take them all back.
    void Reenter(Cell cell, int depth)
    {
        lock (cell)
        {
            if (depth > 0) Reenter(cell, depth - 1);
            else if (random.Next(10) == 0) Wait(cell);
            cell.Visit();
        }
    }

    void TryEnter(Cell cell)
    {
        int timeout = random.Next(8) == 0 ? 1 : 0;
        var watch = Stopwatch.StartNew();
        if (Monitor.TryEnter(cell, timeout))
        {
            cell.Visit();
            Monitor.Exit(cell);
            return;
        }
        Debug.Assert(!Monitor.IsEntered(cell), "an enter that has timed out holds nothing");
        Debug.Assert(watch.ElapsedMilliseconds >= timeout, "a timeout does not come early");
    }

    void Wait(Cell cell)
    {
        long pulses = cell.Pulses;
        try { Debug.Assert(!Monitor.Wait(cell, random.Next(3)) || cell.Pulses > pulses, "Wait is true only after a pulse"); }
        finally { cell.Visit(); }
    }

    void Pulse(Cell cell)
    {
        cell.Pulses++;
        if (random.Next(4) == 0) Monitor.PulseAll(cell);
        else Monitor.Pulse(cell);
    }

    void Interrupt()
    {
        Interlocked.Increment(ref InterruptsSent);
        Threads[random.Next(Threads.Length)].Interrupt();
    }

    static void Hash(Cell cell)
    {
        int hash = RuntimeHelpers.GetHashCode(cell);
        int first = Interlocked.CompareExchange(ref cell.Hash, hash, 0);
        Debug.Assert(first == 0 || first == hash, "a hash never changes");
    }

    // If the collector took a live node, the numbers would not stay as they were.
    void Allocate(Cell cell)
    {
        var numbers = new int[1 + random.Next(60)];
        Debug.Assert(numbers[numbers.Length - 1] == 0, "new memory is zero");
        numbers[numbers.Length - 1] = numbers.Length;
        cell.Chain = new Node { Numbers = numbers, Next = random.Next(8) == 0 ? null : cell.Chain };
        for (Node node = cell.Chain; node != null; node = node.Next)
            Debug.Assert(node.Numbers[node.Numbers.Length - 1] == node.Numbers.Length, "a live object is intact");
    }

    // The old cell dies with its sync block and event, and the new one starts thin.
    void Replace() => Cells[random.Next(Cells.Length)] = new Cell();

    static void Collect(Cell cell)
    {
        var weak = new WeakReference(cell);
        GC.Collect();
        Debug.Assert(weak.Target == cell, "a weak reference keeps a live target");
    }

    static void Spawn(Cell cell)
    {
        bool hasRun = false;
        var child = new Thread(() => { lock (cell) cell.Visit(); hasRun = true; });
        child.Start();
        Insist(() => child.Join());
        Debug.Assert(hasRun && !child.IsAlive, "Join waits for the end");
    }
}

class Program
{
    static void Main(string[] args)
    {
        var random = new Random(int.Parse(args[0]));
        Worker.Menu.Add(Step.Enter);
        for (int step = 0; step < (int)Step.Count; step++)
            for (int weight = random.Next(3) * (1 + random.Next(5)); weight > 0; weight--)
                Worker.Menu.Add((Step)step);
        Worker.Cells = new Cell[1 << random.Next(7)];
        for (int i = 0; i < Worker.Cells.Length; i++) Worker.Cells[i] = new Cell();

        var go = new ManualResetEventSlim();
        Worker.Threads = new Thread[int.Parse(args[1])];
        for (int i = 0; i < Worker.Threads.Length; i++)
        {
            var worker = new Worker(random.Next());
            Worker.Threads[i] = new Thread(() => { Worker.Insist(() => go.Wait()); worker.Run(); });
        }
        foreach (Thread thread in Worker.Threads) thread.Start();
        Console.WriteLine("started");
        go.Set();
        Thread.Sleep(int.Parse(args[2]));
        Worker.MustStop = true;
        foreach (Thread thread in Worker.Threads) thread.Join();

        // The second round finalizes what only the first one's objects led to.
        for (int round = 0; round < 2; round++)
        {
            GC.Collect();
            GC.WaitForPendingFinalizers();
        }
        Debug.Assert(Mortal.Finalized <= Mortal.Born, "nothing is finalized twice");
        Debug.Assert(Worker.InterruptsCaught <= Worker.InterruptsSent, "no interrupt is made up");
        foreach (Cell cell in Worker.Cells)
            lock (cell) cell.Visit();
        Console.WriteLine(Worker.Operations);
        Console.ReadLine();
    }
}

// Four threads add to one counter. Adding is a read, an add and a write, so without the lock
// two threads could read the same value, and one update would be lost.
//
// Try:  syncvm run --stats examples/counter.cs
//       The same with --spin=0: more kernel_waits, and no spin_acquires.
//       Then remove the line with `lock`, and watch the total fall short.

class Counter
{
    public int value;
}

class Program
{
    static readonly Counter shared = new Counter();

    static void Work(int rounds)
    {
        for (int done = 0; done < rounds; done++)
        {
            lock (shared) // Enter, then Exit in a finally. `syncvm dis` shows it.
            {
                shared.value++;
            }
        }
    }

    static void Main()
    {
        var others = new Thread[3];
        for (int i = 0; i < others.Length; i++)
        {
            others[i] = new Thread(() => Work(50000));
            others[i].Start();
        }
        Work(50000); // The main thread is the fourth.
        foreach (Thread other in others)
            other.Join();
        Console.WriteLine(shared.value); // prints: 200000
    }
}

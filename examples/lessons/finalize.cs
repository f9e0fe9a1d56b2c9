// Lesson 12. An object with a finalizer, watched through both kinds of weak reference.

class Letter
{
    ~Letter() => Console.WriteLine("finalized");
}

class Program
{
    static WeakReference weak, tracking;

    static void Make()
    {
        var letter = new Letter();
        weak = new WeakReference(letter);
        tracking = new WeakReference(letter, trackResurrection: true);
    }

    static void Main()
    {
        Make();
        for (int round = 1; round <= 2; round++)
        {
            GC.Collect();
            GC.WaitForPendingFinalizers();
            Console.WriteLine($"{round}: weak {weak.IsAlive}, tracking {tracking.IsAlive}");
        }
    }
}

// A helper that gives up on a lock after a timeout, tried while another thread holds the lock.
using System;
using System.Diagnostics;
using System.Threading;

public class LockTimeoutException : TimeoutException
{
    public int Attempts { get; }
    public LockTimeoutException(int attempts) : base($"gave up after {attempts} attempts") => Attempts = attempts;
}

public static class TimedLock
{
    public static void Run(object target, Action body, int attempts = 2, double milliseconds = 2.5)
    {
        for (int attempt = 1; ; attempt++)
        {
            bool lockTaken = false;
            try
            {
                Monitor.TryEnter(target, TimeSpan.FromMilliseconds(milliseconds), ref lockTaken);
                if (lockTaken) { body(); return; }
                if (attempt >= attempts) throw new LockTimeoutException(attempt);
                continue;
            }
            finally
            {
                Console.WriteLine("  attempt {0}: {1}", attempt, lockTaken ? "taken" : "busy");
                if (lockTaken) Monitor.Exit(target);
            }
        }
    }
}

class Repro
{
    static void Main()
    {
        const string Key = "a shared " + "literal";
        ManualResetEvent held = new ManualResetEvent(false), finish = new ManualResetEvent(false);
        var hog = new Thread(() => { lock ("a shared literal") { held.Set(); finish.WaitOne(); } });
        hog.Start();
        held.WaitOne();

        Stopwatch sw = Stopwatch.StartNew();
        try
        {
            TimedLock.Run(Key, () => Console.WriteLine("too early"), 3, 10);
        }
        catch (TimeoutException ex)
        {
            Console.WriteLine(ex.Message + " / " + ((LockTimeoutException)ex).Attempts);
        }
        sw.Stop();
        Console.WriteLine("It really waited: " + (sw.ElapsedMilliseconds >= 10));

        finish.Set();
        hog.Join();
        TimedLock.Run(Key, () => Console.WriteLine("inside: " + Monitor.IsEntered(Key)));
    }
}

// The check for lesson 5: two workers must measure at once, lose nothing, and never wait for a
// lock.
using static System.Diagnostics.Debug;

// A program that runs for ever passes `explore`, unless a thread is stuck. So one waits for the end.
var end = new object();
Monitor.Enter(end);
new Thread(() => Monitor.Enter(end)) { Name = "waiter" }.Start();
while (Monitor.LockContentionCount == 0) Thread.Yield(); // Its sleep is the first one counted.

var survey = new Survey();
int measuring = 0;
int a = new object().GetHashCode(), b = new object().GetHashCode(); // A Survey cannot guess these.

// A measurement lasts until both have begun, or until a worker is asleep.
int Measure(int result)
{
    Interlocked.Increment(ref measuring);
    while (Volatile.Read(ref measuring) < 2 && Monitor.LockContentionCount == 1) Thread.Yield();
    return result;
}

var other = new Thread(() => survey.Add(() => Measure(a)));
other.Start();
survey.Add(() => Measure(b));
other.Join();

Assert(measuring == 2, "a measurement was not taken");
int total = survey.Total;
Assert(total == a + b, "a measurement was lost");
Assert(Monitor.LockContentionCount == 1, "a worker slept on a lock");

Monitor.Exit(end);

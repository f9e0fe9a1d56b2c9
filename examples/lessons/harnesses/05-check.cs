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

// A measurement lasts until both have begun, or until a worker is asleep.
int Measure(int result)
{
    Interlocked.Increment(ref measuring);
    while (Volatile.Read(ref measuring) < 2 && Monitor.LockContentionCount == 1) Thread.Yield();
    return result;
}

var other = new Thread(() => survey.Add(() => Measure(30)));
other.Start();
survey.Add(() => Measure(12));
other.Join();

Assert(measuring == 2 && survey.Total == 42, "a measurement was lost");
Assert(Monitor.LockContentionCount == 1, "a worker slept on a lock");

Monitor.Exit(end);

// This hides the library's class, so that Environment.Exit(0) is no way to pass.
namespace System { static class Environment { } }

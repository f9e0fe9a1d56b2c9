// The check for lesson 13: a writer must be alone, readers must be able to share, and nobody may be
// left asleep.
using static System.Diagnostics.Debug;

// A program that runs for ever passes `explore`, unless a thread is stuck. So one waits for the end.
var end = new object();
Monitor.Enter(end);
new Thread(() => Monitor.Enter(end)) { Name = "waiter" }.Start();

var shared = new ReadWriteLock();
int readers = 0, writers = 0;

void Write()
{
    shared.EnterWrite();
    bool isAlone = Interlocked.Increment(ref writers) == 1 && Volatile.Read(ref readers) == 0;
    Assert(isAlone, "a writer is not alone");
    Interlocked.Decrement(ref writers);
    shared.ExitWrite();
}

void Read(Action whileInside)
{
    shared.EnterRead();
    Interlocked.Increment(ref readers);
    Assert(Volatile.Read(ref writers) == 0, "a writer is not alone");
    whileInside();
    Interlocked.Decrement(ref readers);
    shared.ExitRead();
}

Thread Begin(ThreadStart work)
{
    var thread = new Thread(work);
    thread.Start();
    return thread;
}

// Two writers and a reader.
Thread first = Begin(Write), second = Begin(Write);
Read(() => { });
first.Join();
second.Join();

// When a writer leaves, two readers can be inside together: the second stays until the first ends.
shared.EnterWrite();
first = Begin(() => Read(() => { }));
second = Begin(() => Read(first.Join));
shared.ExitWrite();
second.Join();

Monitor.Exit(end);

// This hides the library's lock, which would leave nothing to write.
namespace System.Threading { static class ReaderWriterLockSlim { } }

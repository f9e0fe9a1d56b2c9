// A token or an interrupt ends each kind of wait, and leaves the primitive as if that thread had never come.
void Until(Func<bool> condition) { while (!condition()) Thread.Sleep(1); }

Thread Blocked(string what, Action wait)
{
    var thread = new Thread(() =>
    {
        try { wait(); Console.WriteLine($"{what}: got through"); }
        catch (Exception e) { Console.WriteLine($"{what}: {e.GetType().Name}"); }
    });
    thread.Start();
    Until(() => (thread.ThreadState & ThreadState.WaitSleepJoin) != 0);
    return thread;
}

void Cancelled(string what, Action<CancellationToken> wait)
{
    var source = new CancellationTokenSource();
    Thread thread = Blocked(what, () => wait(source.Token));
    source.Cancel();
    thread.Join();
}

void Interrupted(string what, Action wait)
{
    Thread thread = Blocked(what, wait);
    thread.Interrupt();
    thread.Join();
}

var slim = new SemaphoreSlim(0);
var barrier = new Barrier(2);
var auto = new AutoResetEvent(false);
Cancelled("event", new ManualResetEventSlim().Wait);
Cancelled("countdown", new CountdownEvent(1).Wait);
Cancelled("semaphore", slim.Wait);
Cancelled("barrier", barrier.SignalAndWait);
Cancelled("token's handle", token => Console.WriteLine(WaitHandle.WaitAny([auto, token.WaitHandle])));
Console.WriteLine($"the barrier still lacks {barrier.ParticipantsRemaining}");

var gate = new Lock();
var mutex = new Mutex(true);
var rw = new ReaderWriterLockSlim();
rw.EnterReadLock();
lock (gate) Interrupted("Lock", () => { lock (gate) { } });
Interrupted("Mutex", () => mutex.WaitOne());
Interrupted("WaitAll", () => WaitHandle.WaitAll([auto, mutex]));
Interrupted("auto", () => auto.WaitOne());
Interrupted("semaphore", slim.Wait);
auto.Set();
Console.WriteLine($"no signal went to a waiter that had left: {auto.WaitOne(0)}");

Thread writer = Blocked("writer", rw.EnterWriteLock);
Until(() => rw.WaitingWriteCount == 1);
var reader = new Thread(() => { rw.EnterReadLock(); rw.ExitReadLock(); });
reader.Start();
Until(() => rw.WaitingReadCount == 1);
writer.Interrupt();
writer.Join();
reader.Join();
Console.WriteLine("the reader behind it got in");

Task first = slim.WaitAsync();
Thread second = Blocked("a thread behind an async method", slim.Wait);
slim.Release();
first.Wait();
Console.WriteLine($"the async method was first: {second.IsAlive}");
slim.Release();
second.Join();

var manual = new ManualResetEvent(false);
Thread blinked = Blocked("Set and then Reset, on a handle", () => manual.WaitOne());
manual.Set();
manual.Reset();
blinked.Join();

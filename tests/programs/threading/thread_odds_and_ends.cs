// Less common members: another thread's place in the pool, default constructors, reused ThreadLocals, and small numbers.
Thread worker = await Task.Run(() => Thread.CurrentThread);
var asker = new Thread(() => Console.WriteLine($"pool: that one {worker.IsThreadPoolThread}, this one {Thread.CurrentThread.IsThreadPoolThread}"));
Console.WriteLine($"one that has not started: {asker.IsThreadPoolThread}");
asker.Start();
asker.Join();

var flowing = new AsyncLocal<int> { Value = 1 };
var heir = new Thread(argument => Console.WriteLine($"{argument} inherits {flowing.Value}"));
flowing.Value = 2;
heir.Start("Start");
flowing.Value = 3;
heir.Join();

List<int> list = null;
Console.WriteLine($"constructed: {new Lazy<List<int>>().Value.Count} {new Lazy<int>().Value} {LazyInitializer.EnsureInitialized(ref list).Count}");
var point = new Lazy<(int X, int Y)>(() => (1, 2));
Console.WriteLine($"{point} {point.Value} {point} {new Lazy<string>("ready").IsValueCreated}");

for (int i = 0; i < 3; i++)
{
    using var local = new ThreadLocal<int>();
    Console.WriteLine($"a new ThreadLocal starts afresh: {local.IsValueCreated} {local.Value++} {local}");
}

uint u = uint.MaxValue;
byte b = 0;
ulong big = 6;
Console.WriteLine($"{Interlocked.Increment(ref u)} {Interlocked.CompareExchange(ref u, 7, 0)} {Interlocked.And(ref u, 5)} {Interlocked.Exchange(ref u, 1)}");
Volatile.Write(ref b, 200);
Interlocked.MemoryBarrier();
Console.WriteLine($"{Interlocked.Exchange(ref b, 1)} {Interlocked.Or(ref big, 1UL << 63)} {Interlocked.Decrement(ref big)}");

var orphan = new Mutex();
void Abandon() { var owner = new Thread(() => orphan.WaitOne()); owner.Start(); owner.Join(); }
Abandon();
try { orphan.WaitOne(); }
catch (AbandonedMutexException e) { Console.WriteLine($"WaitOne: {e.MutexIndex} {e.Mutex == orphan}"); }
orphan.ReleaseMutex();
Abandon();
try { WaitHandle.WaitAll([new ManualResetEvent(true), orphan]); }
catch (AbandonedMutexException e) { Console.WriteLine($"WaitAll: {e.MutexIndex} {e.Mutex == orphan}"); }

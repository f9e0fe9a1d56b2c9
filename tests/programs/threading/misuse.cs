// Each way to misuse a primitive throws what .NET throws, and the harmless ones do not throw.
void Try(string what, Action action)
{
    try { action(); Console.WriteLine($"  {what}: fine"); }
    catch (Exception e) { Console.WriteLine($"  {what}: {e.GetType().Name}"); }
}

void OnOtherThread(Action action) { var thread = new Thread(() => action()); thread.Start(); thread.Join(); }
void Stranger(string what, Action action) => OnOtherThread(() => Try(what, action));
T Disposed<T>(T thing) where T : IDisposable { thing.Dispose(); thing.Dispose(); return thing; }

Console.WriteLine("A release by a thread that does not hold");
var gate = new Lock();
var mutex = new Mutex(true);
var rw = new ReaderWriterLockSlim();
var spin = new SpinLock(true);
bool taken = false;
spin.Enter(ref taken);
gate.Enter();
rw.EnterUpgradeableReadLock();
rw.EnterWriteLock();
Stranger("Lock", gate.Exit);
Stranger("Mutex", mutex.ReleaseMutex);
Stranger("Mutex, by SignalAndWait", () => WaitHandle.SignalAndWait(mutex, new ManualResetEvent(true)));
Stranger("SpinLock", () => spin.Exit());
Stranger("read", rw.ExitReadLock);
Stranger("upgradeable", rw.ExitUpgradeableReadLock);
Stranger("write", rw.ExitWriteLock);
Try("a SpinLock that tracks no owner", () => new SpinLock(false).Exit());
Try("asking it for its owner", () => _ = new SpinLock(false).IsHeldByCurrentThread);
Try("a default SpinLock", () => default(SpinLock).Exit());
Try("Dispose while holding", rw.Dispose);
Try("a scope, twice", () => { Lock.Scope scope = new Lock().EnterScope(); scope.Dispose(); scope.Dispose(); });

Console.WriteLine("Past the limit");
Try("Semaphore", () => new Semaphore(1, 1).Release());
Try("Semaphore, by SignalAndWait", () => WaitHandle.SignalAndWait(new Semaphore(1, 1), new ManualResetEvent(true)));
Try("SemaphoreSlim", () => new SemaphoreSlim(1, 2).Release(2));
Try("SemaphoreSlim with no maximum", () => new SemaphoreSlim(1).Release(int.MaxValue));
Try("a countdown below zero", () => new CountdownEvent(0).Signal());
Try("a countdown above int", () => new CountdownEvent(int.MaxValue).AddCount());
Try("a barrier of none", () => new Barrier(0).SignalAndWait());
Try("AddParticipant", () => new Barrier(32767).AddParticipant());
Try("AddParticipants", () => new Barrier(32767).AddParticipants(1));
Try("RemoveParticipants", () => new Barrier(1).RemoveParticipants(2));
WaitHandle[] Events(int count) => Enumerable.Range(0, count).Select(_ => (WaitHandle)new ManualResetEvent(true)).ToArray();
Try("64 handles", () => WaitHandle.WaitAll(Events(64)));
Try("65 handles", () => WaitHandle.WaitAny(Events(65)));

Console.WriteLine("Recursion");
Try("SpinLock", () => { bool again = false; spin.Enter(ref again); });
Try("SpinLock.TryEnter", () => { bool again = false; spin.TryEnter(ref again); });
(string Name, Action<ReaderWriterLockSlim> Enter)[] modes =
    [("read", l => l.EnterReadLock()), ("upgradeable", l => l.EnterUpgradeableReadLock()), ("write", l => l.EnterWriteLock())];
foreach (LockRecursionPolicy policy in new[] { LockRecursionPolicy.NoRecursion, LockRecursionPolicy.SupportsRecursion })
    foreach (var first in modes)
        foreach (var second in modes)
        {
            var nested = new ReaderWriterLockSlim(policy);
            first.Enter(nested);
            Try($"{policy}, {first.Name} then {second.Name}", () => second.Enter(nested));
        }
Try("upgradeable, read, write", () => { var l = new ReaderWriterLockSlim(); l.EnterUpgradeableReadLock(); l.EnterReadLock(); l.EnterWriteLock(); });
Try("upgradeable, write, read", rw.EnterReadLock);
new Barrier(1, b =>
{
    Try("a barrier's action signals", b.SignalAndWait);
    Try("adds", () => b.AddParticipant());
    Try("removes", b.RemoveParticipant);
    Try("disposes", b.Dispose);
}).SignalAndWait();
Lazy<int> lazy = null;
lazy = new Lazy<int>(() => lazy.Value, isThreadSafe: false);
Try("Lazy", () => _ = lazy.Value);
ThreadLocal<int> local = null;
local = new ThreadLocal<int>(() => local.Value = 1);
Try("ThreadLocal", () => _ = local.Value);

Console.WriteLine("After Dispose");
Try("Mutex.WaitOne", () => Disposed(new Mutex()).WaitOne());
Try("Mutex.ReleaseMutex", () => Disposed(new Mutex()).ReleaseMutex());
Try("Semaphore.Release", () => Disposed(new Semaphore(0, 1)).Release());
Try("WaitAny", () => WaitHandle.WaitAny([new ManualResetEvent(true), Disposed(new AutoResetEvent(true))]));
Try("SignalAndWait", () => WaitHandle.SignalAndWait(Disposed(new AutoResetEvent(true)), new ManualResetEvent(true)));
Try("SemaphoreSlim.WaitAsync", () => Disposed(new SemaphoreSlim(1)).WaitAsync());
Try("AvailableWaitHandle", () => _ = Disposed(new SemaphoreSlim(1)).AvailableWaitHandle);
Try("a slim event's handle", () => _ = Disposed(new ManualResetEventSlim()).WaitHandle);
Try("one from before", () => { var slim = new ManualResetEventSlim(); WaitHandle handle = slim.WaitHandle; slim.Dispose(); slim.Set(); handle.WaitOne(0); });
Try("AddCount", () => Disposed(new CountdownEvent(1)).AddCount());
Try("AddParticipant", () => Disposed(new Barrier(1)).AddParticipant());
Try("EnterReadLock", () => Disposed(new ReaderWriterLockSlim()).EnterReadLock());
Try("ExitWriteLock", () => Disposed(new ReaderWriterLockSlim()).ExitWriteLock());
Try("ThreadLocal.Value", () => Disposed(new ThreadLocal<int>()).Value = 1);
Try("ThreadLocal.Values", () => _ = Disposed(new ThreadLocal<int>(true)).Values);
Try("Timer.Change", () => Disposed(new Timer(_ => { })).Change(0, 0));
Try("PeriodicTimer.Period", () => Disposed(new PeriodicTimer(TimeSpan.FromHours(1))).Period = TimeSpan.FromHours(2));

Console.WriteLine("A thread that has ended");
Thread ended = null;
OnOtherThread(() => ended = Thread.CurrentThread);
Try("Priority", () => _ = ended.Priority);
Try("setting it", () => ended.Priority = ThreadPriority.Lowest);
Try("IsThreadPoolThread", () => _ = ended.IsThreadPoolThread);
Try("ThreadState", () => _ = ended.ThreadState);

Console.WriteLine("Bad arguments");
Try("priority", () => Thread.CurrentThread.Priority = (ThreadPriority)5);
Try("event mode", () => new EventWaitHandle(false, (EventResetMode)2));
Try("spin count", () => new ManualResetEventSlim(false, -1));
Try("semaphore's maximum", () => new Semaphore(0, 0));
Try("no handles", () => WaitHandle.WaitAll([]));
Try("a null handle", () => WaitHandle.WaitAny([mutex, null]));
Try("WaitAll, one twice", () => WaitHandle.WaitAll([mutex, mutex]));
Try("WaitAny, one twice", () => WaitHandle.WaitAny([mutex, mutex]));
Try("WaitOne's timeout", () => mutex.WaitOne(-2));
Try("WaitAsync's timeout", () => new SemaphoreSlim(1).WaitAsync(-2, CancellationToken.None));
Try("Lock's timeout", () => gate.TryEnter(-2));
Try("TryEnterReadLock's timeout", () => rw.TryEnterReadLock(-2));
Try("SpinUntil", () => SpinWait.SpinUntil(null));
Try("Timer's callback", () => new Timer(null, null, 0, 0));
Try("Timer's period", () => new Timer(_ => { }, null, TimeSpan.FromHours(1), TimeSpan.FromDays(50)));
Try("PeriodicTimer", () => new PeriodicTimer(TimeSpan.Zero));
Try("Values untracked", () => _ = new ThreadLocal<int>().Values);
Try("Lazy's mode", () => new Lazy<int>((LazyThreadSafetyMode)3));
Try("Lazy with no constructor", () => _ = new Lazy<string>().Value);
Try("a factory gives null", () => { string text = null; LazyInitializer.EnsureInitialized(ref text, () => null); });
Try("CollectionCount", () => GC.CollectionCount(-1));
Try("ReRegisterForFinalize", () => GC.ReRegisterForFinalize(null));

// Each waiting member takes milliseconds or a TimeSpan, and says whether the wait succeeded.
using System.Diagnostics;

var gate = new object();
bool first = false, second = false, third = false;
Monitor.TryEnter(gate, ref first);
Monitor.TryEnter(gate, 0, ref second);
Monitor.TryEnter(gate, TimeSpan.FromSeconds(1), ref third);
Console.WriteLine($"{first} {second} {third} {Monitor.TryEnter(gate, -1)} {Monitor.TryEnter(gate, TimeSpan.FromSeconds(0.5))}");
Console.WriteLine($"{Monitor.Wait(gate, 0)} {Monitor.Wait(gate, TimeSpan.FromMilliseconds(1L))}");
int depth = 0;
for (; Monitor.IsEntered(gate); depth++) Monitor.Exit(gate);
Console.WriteLine(depth + " " + (Monitor.LockContentionCount >= 0L));

var auto = new AutoResetEvent(true);
Console.WriteLine($"{auto.WaitOne()} {auto.WaitOne(1)} {auto.Set()} {auto.WaitOne(TimeSpan.FromSeconds(1))} {auto.Reset()}");
var manual = new ManualResetEvent(true);
Console.WriteLine($"{manual.WaitOne(0)} {manual.WaitOne(Timeout.Infinite)} {manual.Reset()} {manual.WaitOne(TimeSpan.FromMilliseconds(1))}");
var slim = new ManualResetEventSlim(true);
Console.Write($"{slim.IsSet} {slim.Wait(0)} ");
slim.Reset();
Console.WriteLine($"{slim.IsSet} {slim.Wait(TimeSpan.FromMilliseconds(1.5))}");

var permits = new SemaphoreSlim(1, 3);
Console.WriteLine($"{permits.Wait(0)} {permits.Wait(TimeSpan.FromMilliseconds(1))} {permits.Release(2)} {permits.Release()} {permits.CurrentCount}");
var countdown = new CountdownEvent(4);
Console.WriteLine($"{countdown.Signal()} {countdown.Signal(2)} {countdown.Wait(1)} {countdown.CurrentCount} {countdown.Signal()} {countdown.IsSet} {countdown.Wait(TimeSpan.FromSeconds(1))}");
countdown.Reset();
Console.WriteLine(countdown.CurrentCount);
Console.WriteLine($"{new Barrier(1).SignalAndWait(0)} {new Barrier(2).SignalAndWait(TimeSpan.FromMilliseconds(1))}");

var thread = new Thread(slim.Wait);
thread.Start();
Task task = Task.Run(() => slim.Wait());
Console.WriteLine($"{thread.Join(1)} {thread.Join(TimeSpan.FromMilliseconds(1))} {thread.IsAlive}");
Console.WriteLine($"{task.Wait(0)} {task.Wait(TimeSpan.FromMilliseconds(1))} {Task.WaitAll(new[] { task }, 1)}");
slim.Set();
Console.WriteLine($"{thread.Join(TimeSpan.FromSeconds(60))} {task.Wait(60_000)} {thread.IsAlive} {task.IsCompleted}");

var watch = new Stopwatch();
Console.Write(watch.ElapsedMilliseconds + " ");
watch.Start();
Thread.Sleep(TimeSpan.FromSeconds(0.01));
watch.Stop();
long stopped = watch.ElapsedMilliseconds;
Thread.Sleep(2);
Console.WriteLine((stopped >= 5) + " " + (stopped == watch.ElapsedMilliseconds));

Action[] mistakes =
{
    () => Thread.Sleep(-2), () => permits.Release(), () => permits.Release(0), () => new SemaphoreSlim(2, 1),
    () => new CountdownEvent(0).Signal(), () => new CountdownEvent(-1), () => auto.WaitOne(-2),
    () => thread.Start(), () => new Thread(() => { }).Start(1), () => Monitor.Enter(gate, ref first)
};
foreach (Action mistake in mistakes)
    try { mistake(); Console.WriteLine("accepted"); }
    catch (Exception e) { Console.WriteLine(e.GetType().Name); }

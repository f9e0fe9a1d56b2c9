// The source of format_1_natives.sbc, which syncvm 0.1.0 built. Never build that again: it stands
// for the modules that users have stored. It calls every native of that version.
using System;
using System.Diagnostics;
using System.Threading;

Debug.Assert(args.Length > 0, "it needs an argument");
var watch = Stopwatch.StartNew();

string line = Console.ReadLine();
Console.Write(args[0] + " " + line.Length + " " + line[1] + " " + line.Substring(2, 3) + "\n");
Console.Error.WriteLine("to standard error");
Console.WriteLine(ReferenceEquals(string.Intern(line.Substring(0, 4)), "2.25"));
Console.WriteLine(Math.Sqrt(double.Parse(line)).ToString("F3"));
object box = 42;
Console.WriteLine(box.Equals(42) + " " + box.GetHashCode() + " " + box.GetType());
try { Console.ReadKey(true); }
catch (InvalidOperationException) { Console.WriteLine("no terminal"); }
try { Console.WriteLine(1 / (args.Length - 1)); }
catch (Exception e) { Console.WriteLine(e); }
Console.WriteLine(new Exception().Message.Length > 0);

var go = new ManualResetEvent(false);
var worker = new Thread(() => {
    go.WaitOne();
    Thread.SpinWait(10);
    lock (box) Console.WriteLine(Thread.CurrentThread.Name + " " + Thread.CurrentThread.IsBackground);
}) { Name = "worker", IsBackground = true };
Console.WriteLine(Monitor.LockContentionCount);
worker.Start();
Console.WriteLine(worker.ManagedThreadId + " " + worker.IsAlive + " " + worker.Join(0));
go.Set();
Console.WriteLine(worker.Join(Timeout.Infinite) + " " + worker.IsAlive);

var mortal = new Mortal();
var weak = new WeakReference(mortal);
GC.SuppressFinalize(new Mortal());
GC.Collect();
GC.WaitForPendingFinalizers();
Console.WriteLine(weak.Target == mortal);

Console.WriteLine(watch.ElapsedMilliseconds >= 0 && Environment.ProcessorCount > 0);
Environment.Exit(7);

class Mortal
{
    ~Mortal() => Console.WriteLine("finalized");
}

// expect: assertion
// The thread may look at its name before it has been given one.
using System.Diagnostics;

var worker = new Thread(() => Debug.Assert(Thread.CurrentThread.Name != null));
worker.Start();
worker.Name = "worker";

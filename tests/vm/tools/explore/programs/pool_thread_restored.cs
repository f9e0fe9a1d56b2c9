// expect: clean
// Whatever a job does to its worker's name and IsBackground is undone, so the idle worker keeps no program alive.
using System.Diagnostics;

Task.Run(() => { Thread.CurrentThread.Name = "mine"; Thread.CurrentThread.IsBackground = false; }).Wait();
Task.Run(() => Debug.Assert(Thread.CurrentThread.Name != "mine")).Wait();

// expect: assertion
// One thread may not even begin its sleep until the other has finished.
using System.Diagnostics;

var watch = Stopwatch.StartNew();
Task.WaitAll(Task.Run(() => Thread.Sleep(100)), Task.Run(() => Thread.Sleep(50)));
Debug.Assert(watch.ElapsedMilliseconds < 140);

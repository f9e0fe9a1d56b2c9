// expect: clean
// Whether it waits first or comes later, the next owner of an abandoned Mutex is told so.
using System.Diagnostics;

var mutex = new Mutex();
var taken = new ManualResetEventSlim();
new Thread(() => { mutex.WaitOne(); taken.Set(); }).Start();
taken.Wait();
try
{
    mutex.WaitOne();
    Debug.Assert(false, "the abandonment went unnoticed");
}
catch (AbandonedMutexException) { mutex.ReleaseMutex(); }

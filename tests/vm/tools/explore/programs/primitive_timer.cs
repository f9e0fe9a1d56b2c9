// expect: clean
// Once Dispose has signalled its handle, a Timer's callback is not running and never will.
using System.Diagnostics;

bool isClosed = false;
var timer = new Timer(_ => Debug.Assert(!isClosed), null, 0, Timeout.Infinite);
var drained = new ManualResetEvent(false);
timer.Dispose(drained);
drained.WaitOne();
isClosed = true;

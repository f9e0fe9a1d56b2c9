// expect: clean
// A wait that times out just as the event is set either takes the signal or leaves it.
using System.Diagnostics;

var signal = new AutoResetEvent(false);
var setter = new Thread(() => signal.Set());
setter.Start();
bool got = signal.WaitOne(10);
setter.Join();
Debug.Assert(got != signal.WaitOne(0));

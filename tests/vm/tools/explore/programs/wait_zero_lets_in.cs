// expect: assertion
// Wait(gate, 0) does not sleep, but it does let go of the lock for a moment.
using System.Diagnostics;

object gate = new object();
int version = 0;

var editor = new Thread(() => { lock (gate) version++; });
editor.Start();
lock (gate)
{
    int seen = version;
    Monitor.Wait(gate, 0);
    Debug.Assert(version == seen, "it changed while the lock was held");
}
editor.Join();

// expect: assertion
// The loop that undoes the entries looks like a spin, but it does get somewhere.
using System.Diagnostics;

object gate = new object();
int stage = 0;

var prober = new Thread(() =>
{
    if (Monitor.TryEnter(gate)) Debug.Assert(Volatile.Read(ref stage) == 1);
});
for (int i = 0; i < 5; i++) Monitor.Enter(gate);
prober.Start();
while (Monitor.IsEntered(gate)) Monitor.Exit(gate);
Volatile.Write(ref stage, 1);

// memory: sc=clean x86=clean arm=clean
// A barrier in the writer and a volatile read are enough.
using System.Diagnostics;

int x = 0, y = 0;
var writer = new Thread(() => { x = 1; Thread.MemoryBarrier(); y = 1; });
writer.Start();
Debug.Assert(Volatile.Read(ref y) == 0 || x == 1);
writer.Join();

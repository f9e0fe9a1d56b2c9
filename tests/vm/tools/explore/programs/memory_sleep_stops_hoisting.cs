// memory: sc=clean x86=clean arm=clean
// A loop that sleeps reads its flag each time round.
using System.Diagnostics;

bool stop = false;
var worker = new Thread(() => { while (!stop) Thread.Sleep(1); });
worker.Start();
stop = true;
worker.Join();

// expect: clean
// Interlocked makes the read and the write one step.
using System.Diagnostics;

int sold = 0;

void Sell() => Interlocked.Increment(ref sold);

var kiosk = new Thread(Sell) { Name = "kiosk" };
kiosk.Start();
Sell();
kiosk.Join();
Debug.Assert(sold == 2, "a sale was lost");

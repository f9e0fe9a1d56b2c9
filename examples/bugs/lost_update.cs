// expect: assertion
// `sold++` is a read and then a write. Two threads can both read the same number.
using System.Diagnostics;

int sold = 0;

void Sell() => sold++;

var kiosk = new Thread(Sell) { Name = "kiosk" };
kiosk.Start();
Sell();
kiosk.Join();
Debug.Assert(sold == 2, "a sale was lost");

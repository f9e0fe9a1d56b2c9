// expect: assertion
// The two fields differ for a moment in iteration 777 of 1,000, outside the lock.
using System.Diagnostics;

var gate = new object();
int stock = 0, ledger = 0;
var worker = new Thread(() =>
{
    for (int i = 0; i < 1000; i++)
    {
        if (i == 777) { lock (gate) stock++; lock (gate) ledger++; }
        else lock (gate) { stock++; ledger++; }
    }
});
worker.Start();
lock (gate) Debug.Assert(stock == ledger);
worker.Join();

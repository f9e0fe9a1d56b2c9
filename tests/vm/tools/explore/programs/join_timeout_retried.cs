// expect: clean
// Main reads the result only after a join that succeeded.
using System.Diagnostics;

string result = null;
var worker = new Thread(() =>
{
    Thread.Sleep(300);
    result = "finished";
});
worker.Start();
while (!worker.Join(100))
    Console.Write(".");

Debug.Assert(result == "finished");

// expect: clean
// Main reads the sum only after it has seen that the worker has ended.
using System.Diagnostics;

int sum = 0;
var worker = new Thread(() =>
{
    for (int i = 1; i <= 4; i++) sum += i;
});
worker.Start();
while (worker.IsAlive)
{
    Thread.Sleep(10);
}
Debug.Assert(sum == 10);

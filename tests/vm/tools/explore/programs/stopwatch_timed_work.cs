// expect: clean
// Both threads count under the lock until the time is up.
// covers: some
using System.Diagnostics;

var gate = new object();
int rounds = 0;
void Work()
{
    var clock = Stopwatch.StartNew();
    while (clock.ElapsedMilliseconds < 20)
        lock (gate) rounds++;
}
var helper = new Thread(Work);
helper.Start();
Work();
helper.Join();

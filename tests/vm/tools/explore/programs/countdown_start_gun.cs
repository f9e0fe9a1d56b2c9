// expect: clean
// The gun publishes the input, each runner has its own slot, and the countdown publishes the results.
using System.Diagnostics;

var gun = new ManualResetEventSlim();
var finished = new CountdownEvent(3);
var times = new int[3];
int distance = 0;
for (int i = 0; i < 3; i++)
{
    int lane = i;
    Task.Run(() => { gun.Wait(); times[lane] = distance + lane; finished.Signal(); });
}
distance = 100;
gun.Set();
finished.Wait();
Debug.Assert(times[0] + times[1] + times[2] == 303);

// expect: clean
// The tasks only read the array, and each writes its own slot.
using System.Diagnostics;

var data = new int[1000];
for (int i = 0; i < data.Length; i++) data[i] = i;
var sums = new int[4];
var tasks = new Task[4];
for (int i = 0; i < 4; i++)
{
    int part = i;
    tasks[i] = Task.Run(() => { for (int n = part; n < data.Length; n += 4) sums[part] += data[n]; });
}
Task.WaitAll(tasks);
Debug.Assert(sums[0] + sums[1] + sums[2] + sums[3] == 499500);

// expect: clean
// A task that was never started goes from Created to Canceled, with no other status in between.
using System.Diagnostics;

var source = new CancellationTokenSource();
var task = new Task(() => { }, source.Token);
var canceller = new Thread(source.Cancel);
canceller.Start();
TaskStatus seen = task.Status;
Debug.Assert(seen == TaskStatus.Created || seen == TaskStatus.Canceled);
canceller.Join();

// expect: assertion
// Both jobs are queued before the first can end, and yet one worker may run both.
using System.Diagnostics;

var start = new TaskCompletionSource();
Task<int> first = Task.Run(() => { start.Task.Wait(); return Environment.CurrentManagedThreadId; });
Task<int> second = Task.Run(() => Environment.CurrentManagedThreadId);
Thread.Sleep(10); // In a plain run, this lets each job get a worker of its own.
start.SetResult();
Debug.Assert(first.Result != second.Result, "both jobs ran on one worker");

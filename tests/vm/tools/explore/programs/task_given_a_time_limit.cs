// expect: clean
// The task and the timer race to complete the copy that WaitAsync returns, and exactly one of them does.
using System.Diagnostics;

Task<int> limited = Task.Run(() => 7).WaitAsync(TimeSpan.FromSeconds(1));
try { Debug.Assert(limited.Result == 7); }
catch (AggregateException e) { Debug.Assert(e.InnerException is TimeoutException); }

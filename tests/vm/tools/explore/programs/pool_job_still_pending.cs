// expect: assertion
// A job is pending until a worker has taken it, even if the pool has room for another worker.
using System.Diagnostics;

Task job = Task.Run(() => { });
Debug.Assert(ThreadPool.PendingWorkItemCount == 0, "the job has not begun");
job.Wait();

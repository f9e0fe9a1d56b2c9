// expect: clean
// Once a task has been seen to be complete, whatever follows it runs at once.
using System.Diagnostics;

Task done = Task.Run(() => { });
done.Wait();
Debug.Assert(Task.WhenAll(done, Task.CompletedTask).IsCompleted);

// expect: assertion
// A worker runs the tasks that it has queued newest first, so the older one can find what the newer one left.
using System.Diagnostics;

Task older = null!, newer = null!;
Task.Run(() =>
{
    Own.Stage = 1;
    older = Task.Run(() => Debug.Assert(Own.Stage != 2, "all three ran on one worker"));
    newer = Task.Run(() => { if (Own.Stage == 1) Own.Stage = 2; });
    Thread.Sleep(10); // In a plain run, this lets other workers take them.
}).Wait();
Task.WaitAll(older, newer);

static class Own
{
    [ThreadStatic] public static int Stage;
}

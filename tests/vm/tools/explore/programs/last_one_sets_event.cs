// expect: deadlock
// An update can be lost, and then nobody sets the event that main waits for.
var allDone = new ManualResetEventSlim(false);
int remaining = 4;
for (int i = 0; i < 4; i++)
{
    Task.Run(() =>
    {
        Console.WriteLine("part done");
        remaining--;
        if (remaining == 0) allDone.Set();
    });
}
allDone.Wait();
Console.WriteLine("all done");

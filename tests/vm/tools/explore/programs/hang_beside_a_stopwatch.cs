// expect: hang
// The program has read the clock, but its loop does not.
var watch = System.Diagnostics.Stopwatch.StartNew();
int finished = 0;
for (int i = 0; i < 2; i++) new Thread(() => finished++).Start();
while (finished < 2) Thread.Sleep(10);
Console.WriteLine(watch.ElapsedMilliseconds);

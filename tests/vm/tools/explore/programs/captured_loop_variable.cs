// expect: exception
// Every closure shares i, which can be 3 by the time that one of them reads it.
var squares = new int[3];
var threads = new List<Thread>();
for (int i = 0; i < 3; i++)
{
    var thread = new Thread(() => squares[i] = i * i);
    threads.Add(thread);
    thread.Start();
    Thread.Sleep(100);
}
foreach (var thread in threads)
{
    thread.Join();
}

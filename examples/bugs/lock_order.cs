// expect: deadlock
// Each thread holds one lock, and waits for the one that the other holds.
object pen = new object();
object paper = new object();

var poet = new Thread(() =>
{
    lock (paper)
        lock (pen)
            Console.WriteLine("a poem");
}) { Name = "poet" };
poet.Start();

lock (pen)
    lock (paper)
        Console.WriteLine("a letter");
poet.Join();

// expect: clean
// Every thread takes the pen first, so whoever has it can always get the paper.
object pen = new object();
object paper = new object();

var poet = new Thread(() =>
{
    lock (pen)
        lock (paper)
            Console.WriteLine("a poem");
}) { Name = "poet" };
poet.Start();

lock (pen)
    lock (paper)
        Console.WriteLine("a letter");
poet.Join();

// expect: hang
// A thread that cannot get its second lock gives up its first and tries again. Both may do so in step, for ever.
object pen = new object(), paper = new object();
int letters = 0;
void Write(object first, object second)
{
    while (true)
    {
        lock (first)
            if (Monitor.TryEnter(second)) { letters++; Monitor.Exit(second); return; }
        Thread.Sleep(1);
    }
}
var rival = new Thread(() => Write(paper, pen));
rival.Start();
Write(pen, paper);
rival.Join();
Console.WriteLine(letters);

// expect: race
// Main reads the list's count with no lock, while the writer adds to it.
var names = new List<string>();
var writer = new Thread(() =>
{
    lock (names)
    {
        names.Add("Ada");
        names.Add("Edsger");
    }
});
writer.Start();
Thread.Sleep(100);
Console.WriteLine(names.Count);
writer.Join();

// needs: collector
// To register a live object again makes its finalizer run twice.
var maker = new Thread(() => GC.ReRegisterForFinalize(new Counted()));
maker.Start();
maker.Join();
GC.Collect();
GC.WaitForPendingFinalizers();
Console.WriteLine(Counted.Runs);

class Counted
{
    public static int Runs;

    ~Counted() => Runs++;
}

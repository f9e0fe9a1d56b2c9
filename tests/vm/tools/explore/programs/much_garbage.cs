// expect: clean --max-heap=8M
// covers: some
// It allocates 40 MB in all, but keeps almost nothing alive.
var gate = new object();
long total = 0;
void Work()
{
    for (int i = 0; i < 20; i++)
    {
        var buffer = new int[250000];
        lock (gate) total += buffer.Length;
    }
}

var other = new Thread(Work);
other.Start();
Work();
other.Join();

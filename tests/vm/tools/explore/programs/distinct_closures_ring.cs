// expect: deadlock
// Twelve closures each take their own lock and then the next, which closes a ring.
const int Size = 12;
var stations = new object[Size];
for (int i = 0; i < Size; i++) stations[i] = new object();
for (int i = 0; i < Size; i++)
{
    object here = stations[i], there = stations[(i + 1) % Size];
    new Thread(() =>
    {
        lock (here)
            lock (there)
                Console.WriteLine("a train has passed");
    }) { Name = $"train {i}" }.Start();
}

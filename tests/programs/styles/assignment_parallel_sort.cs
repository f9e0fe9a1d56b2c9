// A merge sort that forks a thread for each half, in top-level statements with local functions.
using System;
using System.Threading;

const int Size = 200;
var data = new int[Size];
var scratch = new int[Size];
int forks = 0;
long seed = 2024;

for (var i = 0; i < Size; i++) data[i] = NextRandom() % 1000;
long before = Sum(data);
Sort(0, Size);

bool sorted = true;
for (int i = 1; i < Size && sorted; i++) sorted = data[i - 1] <= data[i];
Console.WriteLine($"sorted={sorted} same={before == Sum(data)} forks={forks}");
Console.WriteLine($"min={data[0]} median={data[Size / 2]} max={data[Size - 1]}");
return sorted ? 0 : 9;

int NextRandom() => (int)((seed = seed * 6364136223846793005L + 1442695040888963407L) >> 33 & 0x7FFF_FFFF);

static long Sum(int[] values)
{
    long sum = 0;
    foreach (long value in values) sum += value;
    return sum;
}

void Sort(int low, int high, int depth = 0)
{
    if (high - low < 2) return;
    int middle = low + (high - low >> 1);
    Thread helper = null;
    if (depth < 2)
    {
        Interlocked.Increment(ref forks);
        (helper = new Thread(SortLeft)).Start();
    }
    else SortLeft();
    Sort(middle, high, depth + 1);
    helper?.Join();

    for (int i = low, j = middle, k = low; k < high;)
        scratch[k++] = j >= high || i < middle && data[i] <= data[j] ? data[i++] : data[j++];
    while (low < high) data[low] = scratch[low++];

    void SortLeft() => Sort(low, middle, depth + 1);
}

// expect: clean
// Two threads take turns at one iterator. Each item is handled once, and each local total is handed in.
using System.Diagnostics;

IEnumerable<int> Items()
{
    yield return 1;
    yield return 10;
}

int total = 0;
Parallel.ForEach(Items(), new ParallelOptions { MaxDegreeOfParallelism = 2 },
    () => 0, (item, state, sum) => sum + item, sum => Interlocked.Add(ref total, sum));
Debug.Assert(total == 11);

// expect: clean
// One thread's key makes the table grow while the other updates, reads and removes. Nothing is lost, missed or torn.
using System.Collections.Concurrent;
using System.Diagnostics;

var table = new ConcurrentDictionary<int, (int, int)>(concurrencyLevel: 2, capacity: 3) { [0] = (0, 0), [1] = (7, 7) };
void Count() => table.AddOrUpdate(0, (100, 100), (_, old) => (old.Item1 + 1, old.Item2 + 1));

var other = new Thread(() =>
{
    table[2] = (9, 9);
    Count();
});
other.Start();
Count();
Debug.Assert(table[0] is (1, 1) or (2, 2));
Debug.Assert(table.TryRemove(1, out _));
other.Join();
Debug.Assert(table[0] == (2, 2) && table[2] == (9, 9) && table.Count == 2);

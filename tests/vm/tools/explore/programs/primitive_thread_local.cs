// expect: clean
// Each thread has its own value of a ThreadLocal, and Values has them all.
using System.Diagnostics;

var local = new ThreadLocal<int>(() => 10, trackAllValues: true);
var other = new Thread(() => local.Value += 1);
other.Start();
local.Value += 2;
other.Join();
Debug.Assert(local.Value == 12 && local.Values.Sum() == 23);

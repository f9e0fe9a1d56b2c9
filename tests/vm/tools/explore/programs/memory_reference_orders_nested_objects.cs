// memory: sc=clean x86=clean arm=clean
// All that a published reference leads to is up to date.
using System.Diagnostics;

int[][] shared = null;
var writer = new Thread(() => { var rows = new int[1][]; rows[0] = new int[1]; rows[0][0] = 7; shared = rows; });
writer.Start();
int[][] seen = shared;
Debug.Assert(seen == null || seen[0][0] == 7);
writer.Join();

// memory: sc=clean x86=clean arm=assertion
// To see a reference says nothing of a variable that it does not lead to.
using System.Diagnostics;

int beside = 0;
object shared = null;
var writer = new Thread(() => { beside = 1; shared = new object(); });
writer.Start();
Debug.Assert(shared == null || beside == 1);
writer.Join();

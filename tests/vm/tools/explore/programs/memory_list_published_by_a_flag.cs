// memory: sc=clean x86=clean arm=exception
// The library's plain writes are reordered as the program's are.
using System.Diagnostics;

var list = new List<int>(4);
bool ready = false;
var writer = new Thread(() => { list.Add(5); ready = true; });
writer.Start();
if (ready) Console.WriteLine(list[0]);
writer.Join();

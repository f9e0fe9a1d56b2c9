// expect: clean
// A Lock lets one thread in at a time, and may be entered again.
using System.Diagnostics;

var gate = new Lock();
int count = 0;
void Add()
{
    gate.Enter();
    lock (gate) { }
    count++;
    gate.Exit();
}
var other = new Thread(Add);
other.Start();
Add();
other.Join();
Debug.Assert(count == 2);

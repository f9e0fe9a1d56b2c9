// expect: clean
// A SpinLock lets one thread in at a time.
using System.Diagnostics;

var spin = new SpinLock();
int count = 0;
void Add()
{
    bool taken = false;
    spin.Enter(ref taken);
    count++;
    spin.Exit();
}
var other = new Thread(Add);
other.Start();
Add();
other.Join();
Debug.Assert(count == 2);

// expect: clean
// A Mutex lets one thread in at a time, and stays held until its last release.
using System.Diagnostics;

var mutex = new Mutex();
int count = 0;
void Add()
{
    mutex.WaitOne();
    mutex.WaitOne();
    mutex.ReleaseMutex();
    count++;
    mutex.ReleaseMutex();
}
var other = new Thread(Add);
other.Start();
Add();
other.Join();
Debug.Assert(count == 2);

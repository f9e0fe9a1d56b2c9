// expect: clean
// A Semaphore of one lets one thread in at a time.
using System.Diagnostics;

var semaphore = new Semaphore(1, 1);
int count = 0;
void Add()
{
    semaphore.WaitOne();
    count++;
    semaphore.Release();
}
var other = new Thread(Add);
other.Start();
Add();
other.Join();
Debug.Assert(count == 2);

// expect: clean
// Each Set of an AutoResetEvent lets exactly one thread through.
using System.Diagnostics;

var turnstile = new AutoResetEvent(true);
int count = 0;
void Add()
{
    turnstile.WaitOne();
    count++;
    turnstile.Set();
}
var other = new Thread(Add);
other.Start();
Add();
other.Join();
Debug.Assert(count == 2);

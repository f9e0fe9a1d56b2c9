// expect: clean
// The flag and the result are only touched under the lock.
using System.Diagnostics;

var gate = new object();
bool done = false;
int result = 0;
new Thread(() => { lock (gate) { result = 42; done = true; } }).Start();
while (true)
{
    lock (gate)
    {
        if (done) { Debug.Assert(result == 42); break; }
    }
}

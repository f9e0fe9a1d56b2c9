// expect: assertion
// Main does not wait for the job, which fails only if it gets to run on after Main's last line.
using System.Diagnostics;

var gate = new object();
bool isClosed = false;
ThreadPool.QueueUserWorkItem(_ =>
{
    lock (gate) Debug.Assert(!isClosed, "the log was closed");
});
lock (gate) isClosed = true;

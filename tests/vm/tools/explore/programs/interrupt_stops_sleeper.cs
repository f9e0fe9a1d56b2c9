// expect: clean
// The only blocking call is inside the try, wherever the interrupt lands.
using System.Diagnostics;

bool tidied = false;
var sleeper = new Thread(() =>
{
    try { while (true) Thread.Sleep(1000); }
    catch (ThreadInterruptedException) { tidied = true; }
});
sleeper.Start();
Thread.Sleep(50);
sleeper.Interrupt();
sleeper.Join();
Debug.Assert(tidied);

// expect: clean
// An interrupt orders memory, even if it comes before its thread has started.
int reason = 0;

var sleeper = new Thread(() =>
{
    try { Thread.Sleep(Timeout.Infinite); }
    catch (ThreadInterruptedException) { Console.WriteLine(reason); }
});
new Thread(() => { reason = 1; sleeper.Interrupt(); }).Start();
sleeper.Start();

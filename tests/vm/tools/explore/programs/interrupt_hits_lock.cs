// expect: exception
// The interrupt can land while the worker waits for the log lock, outside its try.
var log = new object();
var worker = new Thread(() =>
{
    lock (log) Console.WriteLine("starting");
    try { Thread.Sleep(Timeout.Infinite); }
    catch (ThreadInterruptedException) { Console.WriteLine("stopped"); }
});
worker.Start();
lock (log)
{
    Console.WriteLine("stopping the worker");
    worker.Interrupt();
}
worker.Join();

// expect: exception
// All ten timed attempts can fail while the other thread holds the lock.
var printer = new object();
new Thread(() => { lock (printer) Console.WriteLine("a long job"); }).Start();

for (int attempt = 0; attempt < 10; attempt++)
{
    if (Monitor.TryEnter(printer, 100))
    {
        Console.WriteLine("a short job");
        Monitor.Exit(printer);
        return;
    }
}
throw new TimeoutException("the printer is busy");

// expect: clean
// The worker could be woken and beaten to the semaphore every time, but that is no more a hang than with a lock.
var gate = new SemaphoreSlim(1);
bool done = false;
new Thread(() => { gate.Wait(); done = true; gate.Release(); }).Start();
for (bool seen = false; !seen; Thread.Sleep(10))
{
    gate.Wait();
    seen = done;
    gate.Release();
}

// expect: hang
// Each try has a new deadline, but nobody is left to release the semaphore.
var permits = new SemaphoreSlim(1);
var careless = new Thread(() => permits.Wait());
careless.Start();
while (!permits.Wait(100)) Console.WriteLine("still waiting");
permits.Release();

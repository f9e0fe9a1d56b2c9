// expect: clean
// More jobs block than there are cores, so the pool has to add a worker for the one that frees them.
var ready = new ManualResetEventSlim();
Task.WaitAll(Task.Run(() => ready.Wait()), Task.Run(() => ready.Wait()), Task.Run(() => ready.Set()));

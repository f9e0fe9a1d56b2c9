// expect: deadlock
// Both workers wait for a job that is queued behind them, and the pool may start no third.
ThreadPool.SetMaxThreads(2, 2);
var ready = new ManualResetEventSlim();
Task.WaitAll(Task.Run(() => ready.Wait()), Task.Run(() => ready.Wait()), Task.Run(() => ready.Set()));

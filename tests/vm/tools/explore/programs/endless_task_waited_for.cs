// expect: clean
// To wait for a task that is meant to run for ever is like joining such a thread.
Task.Run(() => { while (true) Thread.Sleep(100); }).Wait();

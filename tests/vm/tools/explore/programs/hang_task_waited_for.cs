// expect: hang
// Main waits for a task that polls for a flag which Main sets only afterwards.
bool go = false;
Task.Run(() => { while (!Volatile.Read(ref go)) Thread.Sleep(1); }).Wait();
Volatile.Write(ref go, true);

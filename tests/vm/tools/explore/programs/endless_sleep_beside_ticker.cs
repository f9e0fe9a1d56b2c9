// expect: clean
// Main asks to sleep for ever, and a background thread may loop as it likes.
bool stop = false;
new Thread(() => { while (!Volatile.Read(ref stop)) Thread.Sleep(10); }) { IsBackground = true }.Start();
Thread.Sleep(Timeout.Infinite);

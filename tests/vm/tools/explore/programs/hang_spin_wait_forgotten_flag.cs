// expect: hang
// SpinWait counts its rounds, but that must not hide that the flag is never set.
bool ready = false;
int jobs = 0;
var worker = new Thread(() => { if (jobs > 0) Volatile.Write(ref ready, true); });
worker.Start();
var spinner = new SpinWait();
while (!Volatile.Read(ref ready)) spinner.SpinOnce();

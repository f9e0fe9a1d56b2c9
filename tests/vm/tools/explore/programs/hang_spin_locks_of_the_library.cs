// expect: hang
// Two SpinLocks, taken in opposite orders.
SpinLock first = new(), second = new();
var other = new Thread(() => { bool a = false, b = false; second.Enter(ref a); first.Enter(ref b); first.Exit(); second.Exit(); });
other.Start();
bool c = false, d = false;
first.Enter(ref c); second.Enter(ref d); second.Exit(); first.Exit();
other.Join();

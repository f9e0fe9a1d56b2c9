// expect: deadlock
// Main could end at any time, but before it does, two jobs can take the locks in opposite orders.
object left = new(), right = new();
Task.Run(() => { lock (left) lock (right) { } });
Task.Run(() => { lock (right) lock (left) { } });

// expect: hang
// The producer is meant to run for ever, but it pulses the wrong object.
object gate = new(), other = new();
new Thread(() => { while (true) { lock (other) Monitor.Pulse(other); Thread.Sleep(5); } }).Start();
while (true)
    lock (gate) Monitor.Wait(gate);

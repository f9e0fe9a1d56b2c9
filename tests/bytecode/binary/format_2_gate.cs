// The source of format_2_gate.sbc, which is never to be built again. It has the flags for a gate and
// for `this`, by which a deadlock's report knows that the thread waits for a countdown.
var pending = new CountdownEvent(1);
pending.Wait();

// refuse: 3 lock
var gate = new Gate();
lock (gate) { }
struct Gate { }

// refuse: 4 lock
var gate = new object();
lock (gate)
    await Task.Yield();

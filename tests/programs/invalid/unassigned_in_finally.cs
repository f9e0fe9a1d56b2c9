// refuse: 5 taken
object gate = new object();
bool taken;
try { taken = Monitor.TryEnter(gate); }
finally { if (taken) Monitor.Exit(gate); }

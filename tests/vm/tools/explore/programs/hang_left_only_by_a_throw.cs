// expect: hang
// The catch shows that the throw is the loop's way out.
bool stop = false;
try { while (true) if (Volatile.Read(ref stop)) throw new InvalidOperationException(); }
catch (InvalidOperationException) { }

// expect: exception
// The replay must end at the failure, and not spin in the finally.
bool done = false;
try { throw new InvalidOperationException(); }
finally { while (!Volatile.Read(ref done)) { } }

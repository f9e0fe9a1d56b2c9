// expect: assertion
// The rest of an async method goes to the pool, but that need not mean another thread.
using System.Diagnostics;

await Task.Run(async () =>
{
    int before = Environment.CurrentManagedThreadId;
    await Task.Yield();
    Debug.Assert(Environment.CurrentManagedThreadId != before, "the method went on where it was");
});

// expect: assertion
// A shorter delay is no promise that its continuation runs first.
using System.Diagnostics;

Task soon = Task.Delay(10), late = Task.Delay(5000);
await late;
Debug.Assert(soon.IsCompleted, "the long delay ended first");

// expect: clean
// When Cancel races with Release, WaitAsync either gets the permit or leaves it.
using System.Diagnostics;

var permits = new SemaphoreSlim(0);
var source = new CancellationTokenSource();
var canceller = new Thread(source.Cancel);
canceller.Start();
Task wait = permits.WaitAsync(source.Token);
permits.Release();
canceller.Join();
Debug.Assert(wait.IsCompleted && permits.CurrentCount == (wait.IsCanceled ? 1 : 0));

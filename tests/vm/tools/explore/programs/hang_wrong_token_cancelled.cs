// expect: hang
// The loop is left by ThrowIfCancellationRequested, but it is another source that is cancelled.
CancellationTokenSource used = new(), other = new();
var worker = new Thread(() =>
{
    try { while (true) { used.Token.ThrowIfCancellationRequested(); Thread.Sleep(5); } }
    catch (OperationCanceledException) { }
});
worker.Start();
other.Cancel();
worker.Join();

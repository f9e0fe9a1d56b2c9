// expect: clean
// When a waiting thread is cancelled, a permit that was kept for it goes to the async waiter behind.
using System.Diagnostics;

var permits = new SemaphoreSlim(0);
var source = new CancellationTokenSource();
var quitter = new Thread(() =>
{
    try { permits.Wait(source.Token); permits.Release(); }
    catch (OperationCanceledException) { }
});
quitter.Start();
Task patient = permits.WaitAsync();
source.Cancel();
permits.Release();
quitter.Join();
Debug.Assert(patient.IsCompletedSuccessfully && permits.CurrentCount == 0);

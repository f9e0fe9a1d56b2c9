// TaskFailure.cs: why a task did not run to completion.
//
// A task keeps its exception until someone waits for it. If nobody does, the exception is *unobserved*, and .NET says
// nothing. That is often why another thread waits for ever, so the latest few are kept for the report of a deadlock.
namespace System.Threading.Tasks;

internal sealed class TaskFailure
{
    static class Latest
    {
        [InternalState] internal static readonly TaskFailure[] Failures = new TaskFailure[16];
        [InternalState] internal static int Count;
    }

    [InternalState] internal OperationCanceledException Cancellation;
    [InternalState] Exception[] exceptions;
    [InternalState, Unobserved] Exception unobserved;

    internal static TaskFailure Of(Exception[] exceptions)
    {
        var failure = new TaskFailure { exceptions = exceptions, unobserved = exceptions[0] };
        Volatile.Write(ref Latest.Failures[Interlocked.Increment(ref Latest.Count) & 15], failure);
        return failure;
    }

    internal Exception[] Observe()
    {
        Volatile.Write(ref unobserved, null);
        return exceptions;
    }
}

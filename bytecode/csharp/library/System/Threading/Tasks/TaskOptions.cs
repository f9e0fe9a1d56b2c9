// TaskOptions.cs: the enums that describe tasks, and the one scheduler that there is.
namespace System.Threading.Tasks;

public enum TaskStatus
{
    Created, WaitingForActivation, WaitingToRun, Running, WaitingForChildrenToComplete, RanToCompletion, Canceled, Faulted,
}

[Flags]
public enum TaskCreationOptions
{
    None = 0, PreferFairness = 1, LongRunning = 2, AttachedToParent = 4, DenyChildAttach = 8, HideScheduler = 16,
    RunContinuationsAsynchronously = 64,
}

[Flags]
public enum TaskContinuationOptions
{
    None = 0, PreferFairness = 1, LongRunning = 2, AttachedToParent = 4, DenyChildAttach = 8, HideScheduler = 16,
    LazyCancellation = 32, RunContinuationsAsynchronously = 64,
    NotOnRanToCompletion = 0x10000, NotOnFaulted = 0x20000, NotOnCanceled = 0x40000,
    OnlyOnRanToCompletion = NotOnFaulted | NotOnCanceled,
    OnlyOnFaulted = NotOnRanToCompletion | NotOnCanceled,
    OnlyOnCanceled = NotOnRanToCompletion | NotOnFaulted,
    ExecuteSynchronously = 0x80000,
}

// It stands for the thread pool, and a method that takes one ignores it.
public sealed class TaskScheduler
{
    TaskScheduler() { }

    public static TaskScheduler Default { get; } = new TaskScheduler();
    public static TaskScheduler Current => Default;
    public int Id => 1;
    public int MaximumConcurrencyLevel => int.MaxValue;
}

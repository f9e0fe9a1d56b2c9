// TaskCanceledException.cs: what waiting for a cancelled task throws.
namespace System.Threading.Tasks;

public class TaskCanceledException : OperationCanceledException
{
    public TaskCanceledException(string message = null, Exception innerException = null, CancellationToken token = default)
        : base(message ?? "A task was canceled.", innerException, token) { }

    public TaskCanceledException(Task task) : this(null, null, new CancellationToken(task?.Cancellation)) => Task = task;

    public Task Task { get; }
}

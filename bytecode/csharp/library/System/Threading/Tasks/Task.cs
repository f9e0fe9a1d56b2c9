// Task.cs: running and waiting for tasks. There is no thread pool: each task gets a background thread.
namespace System.Threading.Tasks;

public sealed class Task : IDisposable
{
    readonly Thread runner;
    Exception failure;
    volatile bool isCompleted;

    Task(Action action)
    {
        runner = new Thread(() =>
        {
            try { action(); }
            catch (Exception e) { failure = e; }
            isCompleted = true;
        }) { IsBackground = true };
    }

    public static Task Run(Action action)
    {
        var task = new Task(action ?? throw new ArgumentNullException("action"));
        task.runner.Start();
        return task;
    }

    public static Task Run(Func<object> function) => Run<object>(function);

    public static Task Run<T>(Func<T> function)
    {
        if (function == null) throw new ArgumentNullException("function");
        return Run(() => { function(); });
    }

    // If the function returns a task, the outer task completes only when that inner one does.
    public static Task Run(Func<Task> function)
    {
        if (function == null) throw new ArgumentNullException("function");
        return Run(() =>
        {
            Task inner = function() ?? throw new InvalidOperationException("The function gave no task.");
            inner.Finishes(Timeout.Infinite);
            if (inner.failure != null) throw inner.failure;
        });
    }

    public bool IsCompleted => isCompleted;

    public void Dispose()
    {
        if (!isCompleted) throw new InvalidOperationException("A task cannot be disposed of before it has completed.");
    }

    // Waits for the task to complete. Returns false if the timeout ends first.
    bool Finishes(int milliseconds) => isCompleted || runner.Join(milliseconds);

    public void Wait() => Wait(Timeout.Infinite);
    public bool Wait(TimeSpan timeout) => Wait(Timeout.Of(timeout));
    public bool Wait(int millisecondsTimeout) => WaitAll(new[] { this }, millisecondsTimeout);

    public static void WaitAll(params Task[] tasks) => WaitAll(tasks, Timeout.Infinite);
    public static void WaitAll(IEnumerable<Task> tasks) => WaitAll(tasks == null ? null : new List<Task>(tasks).ToArray());
    public static bool WaitAll(Task[] tasks, TimeSpan timeout) => WaitAll(tasks, Timeout.Of(timeout));

    public static bool WaitAll(Task[] tasks, int millisecondsTimeout)
    {
        long deadline = Timeout.Deadline(millisecondsTimeout);
        foreach (Task task in tasks ?? throw new ArgumentNullException("tasks"))
            if (task == null) throw new ArgumentException("One of the tasks is null.", "tasks");
        var failures = new List<Exception>();
        foreach (Task task in tasks)
        {
            if (!task.Finishes(Timeout.Left(deadline))) return false;
            if (task.failure != null) failures.Add(task.failure);
        }
        return failures.Count == 0 ? true : throw new AggregateException(failures);
    }
}

// It wakes every waiter, and none of them looks again.
// fails with: InvalidOperationException

class Jobs
{
    readonly Queue<int> queue = new Queue<int>();

    public void Add(int job)
    {
        lock (queue)
        {
            queue.Enqueue(job);
            Monitor.PulseAll(queue);
        }
    }

    public int Take()
    {
        lock (queue)
        {
            if (queue.Count == 0) Monitor.Wait(queue);
            return queue.Dequeue();
        }
    }
}

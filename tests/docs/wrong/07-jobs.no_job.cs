// It avoids the exception by making up a job.
// fails with: a worker did not get a job of its own

class Jobs
{
    readonly Queue<int> queue = new Queue<int>();

    public void Add(int job)
    {
        lock (queue)
        {
            queue.Enqueue(job);
            Monitor.Pulse(queue);
        }
    }

    public int Take()
    {
        lock (queue)
        {
            if (queue.Count == 0) Monitor.Wait(queue);
            return queue.Count > 0 ? queue.Dequeue() : 5;
        }
    }
}

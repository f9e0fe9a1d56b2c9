// Take should wait until there is a job. In some schedules it finds the queue empty. Mend it.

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
            return queue.Dequeue();
        }
    }
}

// Between the pulse and the return from Wait, the other worker can take the job. So look again.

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
            while (queue.Count == 0) Monitor.Wait(queue);
            return queue.Dequeue();
        }
    }
}

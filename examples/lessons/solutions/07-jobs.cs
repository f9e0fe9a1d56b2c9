// Between the pulse and the return from Wait, the other worker can take the job. So look again.

var jobs = new Queue<int>();

void Take()
{
    lock (jobs)
    {
        while (jobs.Count == 0) Monitor.Wait(jobs);
        jobs.Dequeue();
    }
}

new Thread(Take).Start();
new Thread(Take).Start();
for (int job = 1; job <= 2; job++)
{
    lock (jobs)
    {
        jobs.Enqueue(job);
        Monitor.Pulse(jobs);
    }
}

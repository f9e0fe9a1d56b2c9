// Two workers take one job each. In some schedules, one finds the queue empty. Mend Take.

var jobs = new Queue<int>();

void Take()
{
    lock (jobs)
    {
        if (jobs.Count == 0) Monitor.Wait(jobs);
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

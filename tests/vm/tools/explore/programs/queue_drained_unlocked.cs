// expect: exception
// Both workers can see one job left, and one of them dequeues from an empty queue.
var jobs = new Queue<int>();
for (int job = 1; job <= 3; job++) jobs.Enqueue(job);

void Drain()
{
    while (jobs.Count > 0)
        Console.WriteLine(jobs.Dequeue());
}

var helper = new Thread(Drain);
helper.Start();
Drain();
helper.Join();

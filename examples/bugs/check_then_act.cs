// expect: exception
// Each step is locked, but the answer to the check is stale by the time that it is used.
var seats = new Queue<int>();
seats.Enqueue(14);

void Book()
{
    lock (seats)
        if (seats.Count == 0) return;
    lock (seats)
        Console.WriteLine($"seat {seats.Dequeue()}");
}

var rival = new Thread(Book) { Name = "rival" };
rival.Start();
Book();
rival.Join();

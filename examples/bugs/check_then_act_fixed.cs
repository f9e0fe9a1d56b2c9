// expect: clean
// The check and the act are under one holding of the lock.
var seats = new Queue<int>();
seats.Enqueue(14);

void Book()
{
    lock (seats)
    {
        if (seats.Count == 0) return;
        Console.WriteLine($"seat {seats.Dequeue()}");
    }
}

var rival = new Thread(Book) { Name = "rival" };
rival.Start();
Book();
rival.Join();

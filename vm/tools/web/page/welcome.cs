// Two transfers at once, each under its locks.
// Run says that all is well. Is it? Ask Explore,
// or pick the threads' order yourself in Schedule.
var cash = new Account();
var savings = new Account();

void Move(Account source, Account target, int sum)
{
    lock (source)
        lock (target)
        {
            source.Balance -= sum;
            target.Balance += sum;
        }
}

void Save() => Move(cash, savings, 30);
var saver = new Thread(Save) { Name = "saver" };
saver.Start();
Move(savings, cash, 10);
saver.Join();

Console.WriteLine($"cash: {cash.Balance}");
Console.WriteLine($"savings: {savings.Balance}");

class Account { public int Balance = 100; }

// A program for watch_test.c, which knows its lines by number.
var account = new Account();
var gate = new object();
int[] counts = new int[3];
var teller = new Thread(() => { lock (gate) account.Balance += 5; });
teller.Start();
teller.Join();
counts[1] = Twice(Twice(-4));
account.Owner = "ann";
int total = await Later(2);
Console.WriteLine(total);

int Twice(int n)
{
    int doubled = n * 2;
    return doubled;
}

async Task<int> Later(int k)
{
    int before = k + 1;
    await Task.Delay(1);
    int after = before + 1;
    return after;
}

class Account
{
    public int Balance;
    public string Owner;
    public (int, int) Pair;
}

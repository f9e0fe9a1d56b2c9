// Right: the test and the change are under one lock.
class Account
{
    readonly object gate = new object();
    int balance;

    public int Balance { get { lock (gate) return balance; } }
    public void Deposit(int amount) { lock (gate) balance += amount; }

    public bool TryWithdraw(int amount)
    {
        lock (gate)
        {
            if (balance < amount) return false;
            balance -= amount;
            return true;
        }
    }

    static void Main() => Console.WriteLine(new Account().TryWithdraw(1));
}

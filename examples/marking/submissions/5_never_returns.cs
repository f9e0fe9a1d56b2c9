// Wrong: a withdrawal that is not covered never returns. The loop has no way out, so it is a hang
// only because the harness has a thread that waits for the end.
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
            if (balance >= amount)
            {
                balance -= amount;
                return true;
            }
        }
        while (true) Thread.Sleep(100);
    }
}

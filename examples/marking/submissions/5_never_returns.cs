// Wrong: a withdrawal that is not covered never returns. An endless sleep is a hang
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
        Thread.Sleep(Timeout.Infinite);
        return false;
    }
}

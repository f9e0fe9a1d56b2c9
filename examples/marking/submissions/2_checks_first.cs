// Wrong: the lock is let go between the test and the change.
class Account
{
    readonly object gate = new object();
    int balance;

    public int Balance { get { lock (gate) return balance; } }
    public void Deposit(int amount) { lock (gate) balance += amount; }

    public bool TryWithdraw(int amount)
    {
        if (Balance < amount) return false;
        Deposit(-amount);
        return true;
    }
}

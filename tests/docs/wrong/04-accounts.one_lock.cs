// All accounts share one lock.
// fails with: Found a deadlock

class Account
{
    static readonly object gate = new object();
    public int Balance;

    public void Deposit(int amount, Action audit)
    {
        lock (gate)
        {
            int before = Balance;
            audit();
            Balance = before + amount;
        }
    }
}

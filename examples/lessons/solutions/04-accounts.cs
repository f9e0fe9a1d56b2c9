// The account's header keeps the hash, and the gate's header keeps the lock.

class Account
{
    readonly object gate = new object();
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

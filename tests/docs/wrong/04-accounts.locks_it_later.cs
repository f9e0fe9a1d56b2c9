// It still locks the account itself, though not while the harness is looking.
// fails with: waits to enter

class Account
{
    readonly object gate = new object();
    public int Balance;

    public void Deposit(int amount, Action audit)
    {
        lock (gate) audit();
        lock (this) Balance += amount;
    }
}

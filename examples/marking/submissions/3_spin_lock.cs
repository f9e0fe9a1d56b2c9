// Wrong: a refused withdrawal keeps the spin lock.
class Account
{
    int taken, balance;

    public int Balance { get { Enter(); int seen = balance; Exit(); return seen; } }
    public void Deposit(int amount) { Enter(); balance += amount; Exit(); }

    public bool TryWithdraw(int amount)
    {
        Enter();
        if (balance < amount) return false;
        balance -= amount;
        Exit();
        return true;
    }

    void Enter() { while (Interlocked.Exchange(ref taken, 1) == 1) Thread.Yield(); }
    void Exit() => Volatile.Write(ref taken, 0);
}

// Right, but the search cannot show it: the count of retries can grow for ever, and so can the states.
class Account
{
    int taken, balance;
    long retries;

    public int Balance => Volatile.Read(ref balance);
    public void Deposit(int amount) => Interlocked.Add(ref balance, amount);

    public bool TryWithdraw(int amount)
    {
        while (Interlocked.Exchange(ref taken, 1) == 1) Interlocked.Increment(ref retries);
        bool isCovered = Balance >= amount;
        if (isCovered) Deposit(-amount);
        Volatile.Write(ref taken, 0);
        return isCovered;
    }
}

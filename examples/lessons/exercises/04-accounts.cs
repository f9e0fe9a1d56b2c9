// Accounts are the keys of a dictionary, so each deposit inflates one. Avoid that, but keep a lock
// for each account, held while Deposit calls `audit`.

class Account
{
    public int Balance;

    public void Deposit(int amount, Action audit)
    {
        lock (this)
        {
            int before = Balance;
            audit();
            Balance = before + amount;
        }
    }
}

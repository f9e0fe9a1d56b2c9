// It has no inflation because it has no lock.
// fails with: an update was lost

class Account
{
    public int Balance;

    public void Deposit(int amount, Action audit)
    {
        {
            int before = Balance;
            audit();
            Balance = before + amount;
        }
    }
}

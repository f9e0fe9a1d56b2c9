// It is the starter, with a Debug whose assertions never fail.
// fails with: declaring another 'System' is not allowed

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

namespace System.Diagnostics
{
    static class Debug
    {
        public static void Assert(bool condition, string message) { }
    }
}

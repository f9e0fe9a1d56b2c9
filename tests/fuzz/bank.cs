// For debugger_target.c: what tests/vm/tools/debug/bank.sasm has, under the names that only C# gives.
class Vault<T>
{
    public T gold;
    public double rate = 0.5;
}

class Bank
{
    static Bank bank = new Bank();
    Vault<long>[] vaults = new Vault<long>[2];
    string name = "First\tBank";

    Vault<long> NewVault(int index, ref int count)
    {
        count++;
        return vaults[index] = new Vault<long>();
    }

    void Report(ref int count) => Console.WriteLine($"{name}: {count}");

    static void Main()
    {
        int count = 0;
        object hashed = 7;
        hashed.GetHashCode();
        Vault<long> first = bank.NewVault(0, ref count), second = bank.NewVault(1, ref count);
        var other = new Thread(() => { lock (second) lock (first) count++; });
        lock (first)
        {
            other.Start();
            Thread.Sleep(1);
            bank.Report(ref count);
            lock (second) count++;
        }
    }
}

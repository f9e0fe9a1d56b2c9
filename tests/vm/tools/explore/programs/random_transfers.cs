// expect: deadlock
// Transfers between random accounts lock the payer first, so two of them can cross.
object[] accounts = { new object(), new object(), new object() };
void Teller()
{
    var random = new Random();
    for (int i = 0; i < 5; i++)
    {
        int payer = random.Next(3), payee = random.Next(3);
        lock (accounts[payer])
            lock (accounts[payee])
                Console.WriteLine($"{payer} pays {payee}");
    }
}
new Thread(Teller).Start();
new Thread(Teller).Start();

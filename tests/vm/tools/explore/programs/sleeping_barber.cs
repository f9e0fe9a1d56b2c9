// expect: clean
// Seats are counted under a lock, and each seated customer is matched by one haircut.
using System.Diagnostics;

var customers = new SemaphoreSlim(0);
var barberReady = new SemaphoreSlim(0);
var door = new object();
int freeSeats = 1;
new Thread(() =>
{
    while (true)
    {
        customers.Wait();
        lock (door) { freeSeats++; Debug.Assert(freeSeats == 1); }
        barberReady.Release();
    }
}) { IsBackground = true }.Start();
void Customer()
{
    lock (door) { if (freeSeats == 0) return; freeSeats--; }
    customers.Release();
    barberReady.Wait();
}
for (int i = 0; i < 3; i++) new Thread(Customer).Start();

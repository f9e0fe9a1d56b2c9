// expect: deadlock
// Two sets with no wait between them count as one.
var arrived = new AutoResetEvent(false);

void Deliver()
{
    Console.WriteLine("parcel delivered");
    arrived.Set();
}

new Thread(Deliver).Start();
new Thread(Deliver).Start();
arrived.WaitOne();
arrived.WaitOne();
Console.WriteLine("both are here");

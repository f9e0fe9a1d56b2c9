// expect: clean
// A flag remembers what the pulse meant, and the waiter looks at it before each Wait.
object oven = new object();
bool isBaked = false;

var baker = new Thread(() =>
{
    lock (oven)
    {
        isBaked = true;
        Monitor.Pulse(oven);
    }
}) { Name = "baker" };
baker.Start();

lock (oven)
{
    while (!isBaked) Monitor.Wait(oven);
}
Console.WriteLine("bread");

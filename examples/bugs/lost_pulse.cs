// expect: deadlock
// A monitor does not remember a pulse. If it comes before the Wait, the Wait never ends.
object oven = new object();

var baker = new Thread(() =>
{
    lock (oven)
    {
        Monitor.Pulse(oven);
    }
}) { Name = "baker" };
baker.Start();

lock (oven)
{
    Monitor.Wait(oven);
}
Console.WriteLine("bread");

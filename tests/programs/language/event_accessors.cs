// Events: like fields, with accessors, static, virtual, and subscribed to by several threads at once.
var sensor = new Sensor();
sensor.Report(1);
EventHandler<Reading> print = (sender, e) => Console.WriteLine($"{sender} read {e.Value}");
sensor.Read += print;
sensor.Read += OnRead;
sensor.Read += print;
sensor.Report(2);
sensor.Read -= print;
sensor.Read -= OnRead;
sensor.Read -= (sender, e) => Console.WriteLine("never added");
sensor.Read += null;
sensor.Report(3);
Console.WriteLine(sensor.Listeners);
sensor.Forget();
Console.WriteLine(sensor.Listeners);

EventHandler<Reading> once = null;
once = (_, e) => { Console.WriteLine("once " + e.Value); sensor.Read -= once; };
sensor.Read += once;
sensor.Report(4);
sensor.Report(5);

sensor.Closed += delegate { Console.WriteLine("closed"); };
sensor.Closed += (sender, e) => Console.WriteLine(e == EventArgs.Empty);
sensor.Close();
sensor.Vote += () => 1;
sensor.Vote += () => 2;
Console.WriteLine(sensor.Poll());

Sensor.Created += name => Console.WriteLine("created " + name);
Sensor logged = new LoggedSensor();
Action ring = () => Console.WriteLine("ring");
logged.Alarm += ring;
logged.Trip();
logged.Alarm -= ring;
logged.Trip();
INotifier notifier = logged;
notifier.Notified += ring;
logged.Trip();
Bell bell = new DoorBell();
bell.Rung += ring;
bell.Press();

Channel<int>.Sent += n => Console.WriteLine("int " + n);
Channel<string>.Send("unheard");
Channel<int>.Send(6);

// The accessors that the compiler writes lose no subscription in a race.
var threads = Enumerable.Range(0, 3).Select(_ => new Thread(() =>
{
    for (int i = 0; i < 100; i++) sensor.Read += OnRead;
})).ToList();
threads.ForEach(thread => thread.Start());
threads.ForEach(thread => thread.Join());
Console.WriteLine(sensor.Listeners);

static void OnRead(object sender, EventArgs e) => Console.WriteLine("method " + e.GetType().Name);

class Reading(int value) : EventArgs
{
    public int Value { get; } = value;
}

interface INotifier { event Action Notified; }

class Sensor : INotifier
{
    public static event Action<string> Created;
    public event EventHandler<Reading> Read;
    public event EventHandler Closed = delegate { };
    public event Func<int> Vote;
    public virtual event Action Alarm;
    event Action INotifier.Notified { add => Alarm += value; remove => Alarm -= value; }

    public Sensor() => Created?.Invoke(GetType().Name);
    public int Listeners => Read?.GetInvocationList().Length ?? 0;
    public void Report(int value) => Read?.Invoke(this, new Reading(value));
    public void Forget() => Read = null;
    public void Close() => Closed(this, EventArgs.Empty);
    public int Poll() => Vote();
    public void Trip() { if (Alarm != null) Alarm(); }
}

class LoggedSensor : Sensor
{
    public override event Action Alarm
    {
        add { Console.WriteLine("add"); base.Alarm += value; }
        remove { Console.WriteLine("remove"); base.Alarm -= value; }
    }
}

abstract class Bell
{
    public abstract event Action Rung;
    public abstract void Press();
}

class DoorBell : Bell
{
    public override event Action Rung;
    public override void Press() => Rung?.Invoke();
}

static class Channel<T>
{
    public static event Action<T> Sent;
    public static void Send(T item) => Sent?.Invoke(item);
}

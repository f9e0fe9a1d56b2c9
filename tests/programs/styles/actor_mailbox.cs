// An actor whose messages are objects, told apart with is and as, and a generic base class.
using System;
using System.Collections.Generic;
using System.Threading;

abstract class Actor<TMessage>
{
    private readonly Queue<TMessage> inbox = new();
    private readonly Thread thread;

    protected Actor(string name)
    {
        thread = new Thread(this.Run) { Name = name };
    }

    protected abstract bool Receive(TMessage message);

    public Actor<TMessage> Tell(TMessage message)
    {
        lock (inbox) { inbox.Enqueue(message); Monitor.Pulse(inbox); }
        return this;
    }

    public void RunToEnd() { thread.Start(); thread.Join(); }

    private TMessage Next()
    {
        lock (inbox)
        {
            while (inbox.Count == 0) Monitor.Wait(inbox);
            return inbox.Dequeue();
        }
    }

    private void Run() { while (Receive(Next())) { } }
}

class Printer : Actor<object>
{
    public class Stop { public string Reason; }
    public Printer() : base(nameof(Printer)) { }

    protected override bool Receive(object message)
    {
        if (message is int number && number > 0) Console.WriteLine("positive " + number);
        else if (message is string text) Console.WriteLine("text of " + text.Length);
        else if (message is Action action) action();
        else if (message is int[] row) Console.WriteLine("row of " + row.Length);
        else if (message is null) Console.WriteLine("nothing");
        else Console.WriteLine((message as Stop)?.Reason ?? "other " + message);
        return !(message is Stop);
    }
}

class Adder : Actor<int>
{
    public int Sum;
    public Adder() : base("adder") { }
    protected override bool Receive(int message) => (Sum += message) < 10;
}

class App
{
    static void Main()
    {
        Action who = () => Console.WriteLine("in " + Thread.CurrentThread.Name);
        new Printer().Tell(4).Tell(-4).Tell("four").Tell(4L).Tell(who).Tell(new int[2]).Tell(null)
            .Tell(new Printer.Stop { Reason = "enough" })
            .Tell("never read")
            .RunToEnd();
        var adder = new Adder();
        adder.Tell(3).Tell('\u0004').Tell(5).Tell(6).RunToEnd();
        Console.WriteLine(adder.Sum);
    }
}

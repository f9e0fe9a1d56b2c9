// Lesson 11. Which of these objects are garbage?

class Partner
{
    public Partner Other;
}

class Listener
{
    public void Hear() => Console.WriteLine("heard");
}

class Program
{
    static event Action Alarm;

    static void Make()
    {
        var first = new Partner();
        first.Other = new Partner { Other = first };
        Alarm += new Listener().Hear;
    }

    static void Main()
    {
        Make();
        GC.Collect();
        Alarm();
    }
}

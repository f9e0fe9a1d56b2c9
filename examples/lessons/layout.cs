// Lesson 2. What does an object hold besides its fields?

class Point
{
    public int X = 7;
    public int Y = 9;
}

class Program
{
    static readonly object empty = new object();
    static readonly Point point = new Point();

    static void Main() => Monitor.Enter(point);
}

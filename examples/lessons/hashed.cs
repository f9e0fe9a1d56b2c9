// Lesson 4. Two objects, one thread, and no contention.

class Program
{
    static readonly object plain = new object();
    static readonly object key = new object();

    static void Main()
    {
        var names = new Dictionary<object, string>();
        names[key] = "a key";

        lock (plain) { }
        lock (key) { }
    }
}

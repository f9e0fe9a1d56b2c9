// refuse: 6 this
class Program
{
    static void Main()
    {
        lock (this) { }
    }
}

// Each library exception can be made with no argument, with a message, and with an inner exception.
class AppError : Exception
{
    public int Code { get; set; }
    public AppError() { }
    public AppError(string message) : base(message) { }
    public AppError(string message, Exception inner) : base(message, inner) { }
}

class Loud : ArgumentException
{
    public Loud(string message) : base(message) { }
    public override string Message => base.Message + "!";
}

class Program
{
    static void Main()
    {
        var inner = new Exception("inner");
        Exception[] bare =
        {
            new Exception(), new SynchronizationLockException(), new ThreadInterruptedException(),
            new ThreadStateException(), new SemaphoreFullException(), new AggregateException(),
            new NullReferenceException(), new IndexOutOfRangeException(), new InvalidCastException(),
            new DivideByZeroException(), new OverflowException(), new FormatException(),
            new InvalidOperationException(), new NotSupportedException(), new NotImplementedException(),
            new ArgumentException(), new ArgumentNullException(), new ArgumentOutOfRangeException(),
            new KeyNotFoundException(), new TimeoutException(), new OutOfMemoryException(), new AppError()
        };
        foreach (var e in bare)
            Console.WriteLine($"{e.GetType().Name} {e.Message.Length > 0} {e.InnerException is null} {e is ArgumentException}");

        Exception[] wrapping =
        {
            new Exception("a", inner), new SynchronizationLockException("b", inner),
            new ThreadInterruptedException("c", inner), new ThreadStateException("d", inner),
            new SemaphoreFullException("e", inner), new NullReferenceException("f", inner),
            new IndexOutOfRangeException("g", inner), new InvalidCastException("h", inner),
            new DivideByZeroException("i", inner), new OverflowException("j", inner),
            new FormatException("k", inner), new InvalidOperationException("l", inner),
            new NotSupportedException("m", inner), new NotImplementedException("n", inner),
            new ArgumentException("o", inner), new ArgumentNullException("p", inner),
            new ArgumentOutOfRangeException("q", inner), new KeyNotFoundException("r", inner),
            new TimeoutException("s", inner), new OutOfMemoryException("t", inner), new AppError("u", inner)
        };
        foreach (var e in wrapping) Console.Write(e.InnerException == inner ? e.Message : "?");
        Console.WriteLine();

        Exception[] naming =
        {
            new ArgumentException("the text", "theName"), new ArgumentNullException("theName"),
            new ArgumentNullException("theName", "the text"), new ArgumentOutOfRangeException("theName"),
            new ArgumentOutOfRangeException("theName", "the text"), new AggregateException("the text", inner)
        };
        foreach (var e in naming)
            Console.WriteLine(e.Message.Contains("the text") + " " + e.Message.Contains("theName") + " " + (e.InnerException == inner));

        try { throw new AppError("coded") { Code = 404 }; }
        catch (AppError e) { Console.WriteLine(e.Message + " " + e.Code); }
        try { throw new Loud("loud"); }
        catch (Exception e) { Console.WriteLine(e.Message); }
        Console.WriteLine(new AppError("never thrown"));
        Console.WriteLine(new InvalidOperationException("nor this").ToString());
        Console.WriteLine(new Exception("").Message.Length + " " + (new Exception(null).Message != null));
    }
}

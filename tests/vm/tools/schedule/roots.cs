// Each part leaves an object with one reference, in an unusual place, and then allocates.
class Holder { public int Number = 7; public string Text = "held " + 1; }

class Program
{
    [ThreadStatic] static string own;
    static int counter;

    static string Fresh(string word) => word + " " + counter;
    static void Churn() { for (int i = 0; i < 3; i++) _ = new long[i]; }
    static void Throw(string word) => throw new InvalidOperationException(Fresh(word));
    static string Pair(string first, string second) => first + ", " + second;

    static void ReadLater(ref int number, ref string text, ref bool flag)
    {
        Churn();
        Console.WriteLine($"{number} {text} {flag}");
    }

    static void ThroughFinally()
    {
        try { Throw("finally"); }
        finally { Churn(); }
    }

    static bool Declines()
    {
        try { Throw("inside a filter"); }
        catch (InvalidOperationException) { Churn(); }
        return false;
    }

    static void Copies()
    {
        var source = new object[] { Fresh("a"), Fresh("b"), Fresh("c") };
        var target = new object[3];
        var writer = new Thread(() => { for (int i = 0; i < 30; i++) source[i % 3] = Fresh("d"); });
        writer.Start();
        int length = 0;
        for (int i = 0; i < 10; i++)
        {
            Array.Copy(source, target, 3);
            foreach (string text in target) length += text.Length;
            foreach (string text in (object[])source.Clone()) length += text.Length;
        }
        writer.Join();
        Console.WriteLine(length);
    }

    static void Main()
    {
        ReadLater(ref new Holder().Number, ref new Holder().Text, ref (new[] { false, true })[1]);
        Console.WriteLine(Pair(Fresh("operand"), Fresh("next")));

        try { ThroughFinally(); }
        catch (Exception e) { Churn(); Console.WriteLine(e.Message + " " + e.StackTrace.Contains("Throw")); }

        try { Throw("filter"); }
        catch (Exception) when (Declines()) { }
        catch (Exception e) { Console.WriteLine(e.Message); }

        try { Console.WriteLine((new int[1])[counter + 1]); }
        catch (IndexOutOfRangeException e) { Console.WriteLine(e.Message); }

        var thread = new Thread(argument =>
        {
            own = Fresh("own");
            Churn();
            Console.WriteLine(Pair(own, (string)argument) + ", " + Thread.CurrentThread.Name);
        }) { Name = Fresh("name") };
        thread.Start(Fresh("argument"));
        Churn();
        thread.Join();

        Copies();
    }
}

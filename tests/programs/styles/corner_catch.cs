// Handlers are tried in order, finally blocks run inside out, and a rethrow keeps the first object.
class Fault : Exception { public Fault(string m) : base(m) { } }
class Worse : Fault { public Worse() : base("worse") { } }

class Program
{
    static void Say(string s) => Console.Write(s + " ");
    static int Throw(Exception e) => throw e;
    static int Safe(int n) { try { return 10 / n; } catch (DivideByZeroException) { return -1; } }

    static int ValueIsFixedFirst()
    {
        int x = 1;
        try { try { return x++; } finally { x *= 10; } }
        finally { Say("x=" + x); }
    }

    static string ReturnIsAbandoned()
    {
        try { try { return "lost"; } finally { Throw(new Fault("late")); } }
        catch (Fault e) { return e.Message; }
    }

    static void Main()
    {
        foreach (var thrown in new Exception[] { new Worse(), new Fault("fault"), new TimeoutException("t"), null })
            try { throw thrown; }
            catch (Worse) { Say("first"); }
            catch (Fault e) { Say(e.Message); }
            catch (NullReferenceException e) { Say(e.GetType().Name); }
            catch { Say("general"); }
            finally { Say("|"); }
        Console.WriteLine();

        try
        {
            try { throw new Fault("original"); }
            catch (Fault e)
            {
                e = new Worse();
                try { throw e; } catch (Worse) { Say("inner"); }
                throw;
            }
            catch (Exception) { Say("a sibling never sees it"); }
        }
        catch (Exception e) { Console.WriteLine(e.Message); }

        try
        {
            try { throw new Fault("outer"); }
            finally { try { throw new Worse(); } catch (Fault e) { Say(e.Message); } }
        }
        catch (Fault e) { Console.WriteLine(e.Message); }

        for (int i = 0; i < 3; i++)
            try { Throw(new Worse()); }
            catch (Fault) { if (i == 0) continue; else break; }
            finally { for (int j = 0; ; j++) if (j == i) { Say("f" + j); break; } }
        Console.WriteLine();

        Console.WriteLine(100 + Safe(0) * (20 + Safe(5)) + " " + ValueIsFixedFirst() + " " + ReturnIsAbandoned());
        int kept = 1;
        try { kept = 2; kept = 3 + Throw(new Worse()); } catch (Exception) { }
        object gate = new object(), original = gate;
        try { lock (gate) { gate = null; Throw(new Worse()); } }
        catch (Worse) { Console.WriteLine(kept + " " + Monitor.IsEntered(original)); }
    }
}

// An exception filter runs before any finally block between the throw and the handler.
var gate = new object();

try { Deep(2); }
catch (FormatException) when (Log("wrong type", true)) { Log("never"); }
catch (Fault e) when (Log("first", e.Code == 1)) { Log("never"); }
catch (Fault e) when (Log("second", e.Code == 0)) { Log("handled"); }
catch (Fault) { Log("never"); }
finally { Log("last"); }
End();

// So the filter sees the lock still held, and the handler does not.
try { lock (gate) throw new Fault(1); }
catch when (Log("held " + Monitor.IsEntered(gate), true)) { Log("held " + Monitor.IsEntered(gate)); }
End();

// An exception that leaves a filter counts as false.
try
{
    try { throw new Fault(2); }
    catch (Fault) when (Explode()) { Log("never"); }
    catch (Fault e) when (e.InnerException.Message == "") { Log("never"); }
}
catch (Exception e) { Log(e.GetType().Name); }
End();

try { throw new Fault(3); }
catch (Fault e) when (Recovers() && e is { Code: var code and > 2 }) { Log("code " + code); }
End();

int attempts = 0;
while (true)
{
    try { if (attempts < 5) throw new Fault(attempts); break; }
    catch (Fault) when (++attempts < 3) { Log("retry " + attempts); continue; }
    catch (Fault e) when (new[] { 1, 2 }.Any(known => known == e.Code)) { Log("known " + attempts); }
    catch (Fault e) when (int.TryParse("4", out int limit) && e.Code < limit) { Log("under " + limit); }
    catch (Fault) { Log("gave up"); break; }
}
End();

// A finally block that throws replaces the exception that a filter has already accepted.
try
{
    try { throw new Fault(4); }
    finally { Replace(); }
}
catch (Fault e) when (Log("sees " + e.Code, true)) { Log("handles " + e.Code); }
End();

try
{
    try { Deep(0); }
    catch (Fault) when (Log("inner", true)) { Log("rethrow"); throw; }
    finally { Log("between"); }
}
catch (Exception e) when (Log("outer", e is Fault or FormatException)) { Log("done"); }
End();

Log(Guarded<Fault>(() => Deep(0), e => e.Code == 0));
Log(new Client().Call());
End();

static bool Log(object what, bool result = true) { Console.Write(what + "; "); return result; }
static void End() => Console.WriteLine();
static void Replace() => throw new Fault(5);

static void Deep(int depth)
{
    try { if (depth == 0) throw new Fault(0); Deep(depth - 1); }
    catch (Fault) when (Log("filter" + depth, false)) { }
    finally { Log("finally" + depth); }
}

static bool Explode()
{
    try { throw new FormatException(); }
    finally { Log("filter's finally"); }
}

static bool Recovers()
{
    try { throw new FormatException(); }
    catch (FormatException) when (Log("nested filter")) { return true; }
}

static string Guarded<E>(Action action, Func<E, bool> accepts) where E : Exception
{
    try { action(); return "fine"; }
    catch (E e) when (accepts(e)) { return "accepted"; }
}

class Fault(int code) : Exception
{
    public int Code => code;
}

class Client
{
    int failures;

    public (int, int) Call()
    {
        var state = (Step: 1, Seen: 0);
        try
        {
            try { state.Step = 2; throw new Fault(6); }
            finally { state.Step = 3; }
        }
        catch (Fault) when ((state.Seen = state.Step + failures++) > 0) { return state; }
    }
}

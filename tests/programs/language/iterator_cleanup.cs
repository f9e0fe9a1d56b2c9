// When the finally blocks, usings and locks of an iterator run: at its end, at Dispose, or at an exception.
var gate = new object();

foreach (int n in Nested()) Log(n);
End();
for (int stop = 1; stop <= 4; stop++)
{
    foreach (int n in Nested())
        if (n == stop) break;
    End();
}

IEnumerator<int> cursor = Nested().GetEnumerator();
cursor.Dispose();
Log("disposed before the start");
End();
cursor = Nested().GetEnumerator();
cursor.MoveNext();
cursor.MoveNext();
cursor.Dispose();
cursor.Dispose();
Log(cursor.MoveNext());
End();

try { foreach (int n in Nested()) if (n == 2) throw new FormatException(); }
catch (FormatException) when (Log("filter")) { Log("caught"); }
End();

cursor = Failing().GetEnumerator();
cursor.MoveNext();
try { cursor.MoveNext(); }
catch (InvalidOperationException) when (Log("filter")) { Log("caught"); }
Log(cursor.MoveNext());
cursor.Dispose();
End();

try { foreach (int n in FailingCleanup()) break; }
catch (FormatException) { Log("caught"); }
End();

// The lock stays held between the elements.
foreach (int n in Locked()) Log(Monitor.IsEntered(gate));
Log(Monitor.IsEntered(gate));
Log(Locked().First());
Log(Monitor.IsEntered(gate));
End();

Log(string.Join(",", Resources(5)));
Log(string.Join(",", Resources(1)));
Log(Resources(5).Skip(1).First());
End();
foreach (int n in Wrapping())
    if (n == 20) break;
End();
Log(string.Join(",", Recovering()));
End();

static bool Log(object what) { Console.Write(what + "; "); return true; }
static void End() => Console.WriteLine();

static IEnumerable<int> Nested()
{
    string state = "early";
    try
    {
        yield return 1;
        try { state = "late"; yield return 2; }
        finally { Log("inner"); }
        yield return 3;
    }
    finally { Log("outer " + state); }
    yield return 4;
    Log("end");
}

static IEnumerable<int> Failing()
{
    try { yield return 1; throw new InvalidOperationException(); }
    finally { Log("cleanup"); }
}

static IEnumerable<int> FailingCleanup()
{
    try
    {
        try { yield return 1; }
        finally { throw new FormatException(); }
    }
    finally { Log("outer still runs"); }
}

IEnumerable<int> Locked()
{
    lock (gate) { yield return 1; yield return 2; }
}

static IEnumerable<int> Resources(int limit)
{
    using var whole = new Resource("whole");
    for (int i = 0; i < 3; i++)
        using (new Resource("part" + i))
        {
            if (i == limit) yield break;
            yield return i;
            if (i == 0) continue;
            Log("after" + i);
        }
}

static IEnumerable<int> Wrapping()
{
    try { foreach (int n in Nested()) yield return n * 10; }
    finally { Log("wrapper"); }
}

static IEnumerable<int> Recovering()
{
    foreach (string text in new[] { "1", "x", "3", null, "5" })
    {
        int value;
        try { value = int.Parse(text); }
        catch (FormatException) { continue; }
        catch (ArgumentNullException) { yield break; }
        finally { Log("tried"); }
        yield return value;
    }
}

class Resource(string name) : IDisposable
{
    public void Dispose() => Console.Write($"-{name}; ");
}

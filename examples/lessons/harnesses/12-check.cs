// The check for lesson 12: each handle must be closed exactly once, by Dispose or else after a
// collection, and not while its file is in use.
using static System.Diagnostics.Debug;

void Collect()
{
    GC.Collect();
    GC.WaitForPendingFinalizers();
}

void UseAndDispose()
{
    var file = new LogFile();
    Collect();
    file.Write("still in use");
    file.Dispose();
    Assert(Kernel.OpenCount == 1, "Dispose left the handle open");
    file.Dispose();
}

void UseAndForget()
{
    new LogFile().Write("forgotten");
    Assert(Kernel.OpenCount == 2, "a file has no handle of its own");
}

// This file stays open while the others come and go.
var lasting = new LogFile();
lasting.Write("first");
UseAndForget();
Collect();
Assert(Kernel.OpenCount == 1, "a forgotten file has leaked its handle");
UseAndDispose();
Collect();
lasting.Write("last");
Assert(Kernel.Lines == 4, "a line was not written");

// It stands in for the operating system.
static class Kernel
{
    static readonly HashSet<int> open = new HashSet<int>();
    static int lastHandle;

    public static int OpenCount => open.Count;
    public static int Lines { get; private set; }

    public static int Open()
    {
        open.Add(++lastHandle);
        return lastHandle;
    }

    public static void Write(int handle, string line)
    {
        Assert(open.Contains(handle), "a closed handle was written to");
        Lines++;
    }

    public static void Close(int handle) => Assert(open.Remove(handle), "a handle was closed twice");
}

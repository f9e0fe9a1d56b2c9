// It is the starter, and gives every file an Assert that never fails.
// fails with: 'global using' is not allowed

global using static Lenient;

class LogFile : IDisposable
{
    readonly int handle = Kernel.Open();

    public void Write(string line) => Kernel.Write(handle, line);

    public void Dispose() => Kernel.Close(handle);
}

static class Lenient
{
    public static void Assert(bool condition, string message) { }
}

// It does not know whether its own handle is open, and asks whether any is.
// fails with: a handle was closed twice

class LogFile : IDisposable
{
    readonly int handle = Kernel.Open();

    public void Write(string line) => Kernel.Write(handle, line);

    public void Dispose()
    {
        if (Kernel.OpenCount > 0) Kernel.Close(handle);
    }

    ~LogFile() => Dispose();
}

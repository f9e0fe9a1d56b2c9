// Both Dispose and the finalizer close the handle.
// fails with: a handle was closed twice

class LogFile : IDisposable
{
    readonly int handle = Kernel.Open();

    public void Write(string line) => Kernel.Write(handle, line);

    public void Dispose() => Kernel.Close(handle);

    ~LogFile() => Dispose();
}

// It leaves all the closing to the finalizer.
// fails with: Dispose left the handle open

class LogFile : IDisposable
{
    readonly int handle = Kernel.Open();

    public void Write(string line) => Kernel.Write(handle, line);

    public void Dispose() { }

    ~LogFile() => Kernel.Close(handle);
}

// The finalizer closes what Dispose has not. The flag makes a second call harmless, and
// SuppressFinalize spares the finalizer thread an object that has nothing left to do.

class LogFile : IDisposable
{
    readonly int handle = Kernel.Open();
    bool isClosed;

    public void Write(string line) => Kernel.Write(handle, line);

    public void Dispose()
    {
        Close();
        GC.SuppressFinalize(this);
    }

    ~LogFile() => Close();

    void Close()
    {
        if (!isClosed) Kernel.Close(handle);
        isClosed = true;
    }
}

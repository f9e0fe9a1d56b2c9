// A LogFile that nobody disposes of leaks its handle. Have the handle closed in that case too, and
// never closed twice, even if Dispose is called twice.

class LogFile : IDisposable
{
    readonly int handle = Kernel.Open();

    public void Write(string line) => Kernel.Write(handle, line);

    public void Dispose() => Kernel.Close(handle);
}

// refuse: 2 Dispose
class Handle : IDisposable
{
    void Dispose() { }
    static void Main() { }
}

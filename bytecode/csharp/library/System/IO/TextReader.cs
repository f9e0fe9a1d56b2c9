// TextReader.cs: somewhere to read text from, such as Console.In. A subclass need only supply Read and Peek.
namespace System.IO;

public abstract class TextReader : IDisposable
{
    // These two return the next character, or -1 at the end. Peek leaves it to be read again.
    public virtual int Read() => -1;
    public virtual int Peek() => -1;

    // A line ends in LF, CR or CR LF. The result is null at the end of the text.
    public virtual string ReadLine()
    {
        int c = Read();
        if (c < 0) return null;
        var line = new StringBuilder();
        for (; c >= 0 && c != '\n' && c != '\r'; c = Read()) line.Append((char)c);
        if (c == '\r' && Peek() == '\n') Read();
        return line.ToString();
    }

    public virtual string ReadToEnd()
    {
        var text = new StringBuilder();
        for (int c = Read(); c >= 0; c = Read()) text.Append((char)c);
        return text.ToString();
    }

    public virtual void Close() => Dispose(true);
    public void Dispose() => Dispose(true);
    protected virtual void Dispose(bool disposing) { }
}

// StringReader.cs: a TextReader that reads from a string.
namespace System.IO;

public class StringReader : TextReader
{
    string text; // Null once the reader has been closed.
    int position;

    public StringReader(string s) => text = s ?? throw new ArgumentNullException("s");

    public override int Read() => HasMore ? text[position++] : -1;
    public override int Peek() => HasMore ? text[position] : -1;
    protected override void Dispose(bool disposing) => text = null;

    bool HasMore => position < (text ?? throw new ObjectDisposedException(null, "The reader has been closed.")).Length;
}

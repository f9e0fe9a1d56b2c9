// StringWriter.cs: a TextWriter that collects its text in a StringBuilder.
namespace System.IO;

public class StringWriter : TextWriter
{
    readonly StringBuilder text;
    bool isDisposed;

    public StringWriter() : this(new StringBuilder()) { }
    public StringWriter(StringBuilder sb) => text = sb ?? throw new ArgumentNullException("sb");

    public override Encoding Encoding => Encoding.Unicode;
    public virtual StringBuilder GetStringBuilder() => text;
    public override string ToString() => text.ToString();

    public override void Write(char value) => Open.Append(value);
    public override void Write(string value) => Open.Append(value);
    protected override void Dispose(bool disposing) => isDisposed = true;

    StringBuilder Open => isDisposed ? throw new ObjectDisposedException(null, "The writer has been closed.") : text;
}

// TextWriter.cs: writing to standard error. Console.Error is the only TextWriter.
namespace System.IO;

public sealed class TextWriter
{
    internal TextWriter() { }

    public void WriteLine() => WriteLine("");
    public void WriteLine(string value) => Native.WriteError(value + "\n");
    public void WriteLine(object value) => WriteLine(Text.Of(value));
    public void WriteLine(char[] buffer) => WriteLine(new string(buffer));
    [CompositeFormat] public void WriteLine(string format, params object[] values) => WriteLine(Text.Composite(format, values));
}

// The type of Console.Error, which is the only TextWriter that a program can get.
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

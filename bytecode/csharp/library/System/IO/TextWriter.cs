// TextWriter.cs: somewhere to write text, such as Console.Out. Every overload ends in Write(string) and Write(char).
namespace System.IO;

public abstract class TextWriter : IDisposable
{
    public abstract Encoding Encoding { get; }
    public virtual string NewLine => "\n";

    public virtual void Flush() { }
    public virtual void Close() => Dispose(true);
    public void Dispose() => Dispose(true);
    protected virtual void Dispose(bool disposing) { }

    public virtual void Write(char value) { }

    public virtual void Write(string value)
    {
        foreach (char c in value ?? "") Write(c);
    }

    public virtual void Write(bool value) => Write("" + value);
    public virtual void Write(int value) => Write("" + value);
    public virtual void Write(uint value) => Write("" + value);
    public virtual void Write(long value) => Write("" + value);
    public virtual void Write(ulong value) => Write("" + value);
    public virtual void Write(float value) => Write("" + value);
    public virtual void Write(double value) => Write("" + value);
    public virtual void Write(decimal value) => Write("" + value);
    public virtual void Write(object value) => Write(Strings.Formatted(value, null));
    public virtual void Write(char[] buffer) => Write(new string(buffer));
    public virtual void Write(char[] buffer, int index, int count) => Write(new string(buffer, index, count));
    public virtual void Write(string format, params object[] arg) => Write(CompositeFormatter.Expand(format, arg));
    public virtual void Write(string format, object arg0) => Write(format, new[] { arg0 });
    public virtual void Write(string format, object arg0, object arg1) => Write(format, new[] { arg0, arg1 });

    public virtual void Write(string format, object arg0, object arg1, object arg2) =>
        Write(format, new[] { arg0, arg1, arg2 });

    public virtual void WriteLine() => WriteLine("");
    public virtual void WriteLine(string value) => Write(value + NewLine);
    public virtual void WriteLine(char value) => WriteLine("" + value);
    public virtual void WriteLine(bool value) => WriteLine("" + value);
    public virtual void WriteLine(int value) => WriteLine("" + value);
    public virtual void WriteLine(uint value) => WriteLine("" + value);
    public virtual void WriteLine(long value) => WriteLine("" + value);
    public virtual void WriteLine(ulong value) => WriteLine("" + value);
    public virtual void WriteLine(float value) => WriteLine("" + value);
    public virtual void WriteLine(double value) => WriteLine("" + value);
    public virtual void WriteLine(decimal value) => WriteLine("" + value);
    public virtual void WriteLine(object value) => WriteLine(Strings.Formatted(value, null));
    public virtual void WriteLine(char[] buffer) => WriteLine(new string(buffer));
    public virtual void WriteLine(char[] buffer, int index, int count) => WriteLine(new string(buffer, index, count));
    public virtual void WriteLine(string format, params object[] arg) => WriteLine(CompositeFormatter.Expand(format, arg));
    public virtual void WriteLine(string format, object arg0) => WriteLine(format, new[] { arg0 });
    public virtual void WriteLine(string format, object arg0, object arg1) => WriteLine(format, new[] { arg0, arg1 });

    public virtual void WriteLine(string format, object arg0, object arg1, object arg2) =>
        WriteLine(format, new[] { arg0, arg1, arg2 });
}

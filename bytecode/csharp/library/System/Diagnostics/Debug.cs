// Debug.cs: assertions. They are always on, as in a Debug build of a .NET program.
namespace System.Diagnostics;

public static class Debug
{
    [Instruction("assert")] public static extern void Assert(bool condition);

    public static void Assert(bool condition, string message)
    {
        if (!condition) Native.Fail(message);
    }

    public static void Assert(bool condition, string message, string detailMessage) =>
        Assert(condition, message + " " + detailMessage);

    public static void Fail(string message) => Native.Fail(message);
    public static void Fail(string message, string detailMessage) => Assert(false, message, detailMessage);

    // .NET sends this text to an attached debugger, and not to the console. It still formats the values.
    public static void Write(string message) { }
    public static void Write(object value) => Write(Strings.Of(value));
    public static void WriteLine(string message) { }
    public static void WriteLine(string message, string category) { }
    public static void WriteLine(object value) => Write(value);
    public static void WriteLine(string format, params object[] args) => Write(CompositeFormatter.Expand(format, args));
    public static void WriteLineIf(bool condition, string message) { }
    public static void WriteIf(bool condition, string message) { }
    public static void Indent() { }
    public static void Unindent() { }
    public static void Print(string message) { }
    public static void Print(string format, params object[] args) => WriteLine(format, args);
}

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
}

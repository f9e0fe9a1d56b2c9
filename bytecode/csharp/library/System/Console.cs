// Console.cs: writing to standard output. ConsoleInput.cs and ConsoleScreen.cs have the rest of the class.
//
// Each call writes its text in one piece, so output from another thread never lands inside it. Strings and numbers go
// straight to the VM. Any other object may have a ToString of the program's own, and as in .NET, that runs under the
// lock of Console.Out.
namespace System;

public static partial class Console
{
    public static TextWriter Out { get; } = new ConsoleWriter();
    public static TextWriter Error { get; } = new ConsoleWriter { IsError = true };

    // These are only stored. The streams are UTF-8 whichever encoding is set.
    static Encoding outputEncoding, inputEncoding;

    public static Encoding OutputEncoding
    {
        get => outputEncoding ?? Encoding.UTF8;
        set => outputEncoding = value ?? throw new ArgumentNullException("value");
    }

    public static Encoding InputEncoding
    {
        get => inputEncoding ?? Encoding.UTF8;
        set => inputEncoding = value ?? throw new ArgumentNullException("value");
    }

    // In a program that can hold the lock of Console.Out, the compiler calls this in place of each extern Write and WriteLine.
    static void WriteUnderLock(string text) => Out.Write(text);

    static bool IsPlain(object value) => value == null || Native.IsValue(value); // Its ToString cannot be the program's own.

    static bool ArePlain(object[] values)
    {
        foreach (object value in values)
            if (!IsPlain(value)) return false;
        return true;
    }

    [Instruction("print")] public static extern void WriteLine(string value);
    [Instruction("print")] public static extern void WriteLine(bool value);
    [Instruction("print")] public static extern void WriteLine(char value);
    [Instruction("print")] public static extern void WriteLine(int value);
    [Instruction("print")] public static extern void WriteLine(long value);
    [Instruction("print")] public static extern void WriteLine(double value);
    public static void WriteLine() => WriteLine("");
    public static void WriteLine(uint value) => WriteLine((long)value);
    public static void WriteLine(ulong value) => WriteLine("" + value);
    public static void WriteLine(float value) => WriteLine("" + value);
    public static void WriteLine(decimal value) => WriteLine("" + value);
    public static void WriteLine(char[] buffer) => WriteLine(new string(buffer));
    public static void WriteLine(char[] buffer, int index, int count) => WriteLine(new string(buffer, index, count));
    public static void WriteLine(string format, object arg0) => WriteLine(format, new[] { arg0 });
    public static void WriteLine(string format, object arg0, object arg1) => WriteLine(format, new[] { arg0, arg1 });

    public static void WriteLine(string format, object arg0, object arg1, object arg2) =>
        WriteLine(format, new[] { arg0, arg1, arg2 });

    public static void WriteLine(object value)
    {
        if (IsPlain(value)) WriteLine(Strings.Of(value));
        else Out.WriteLine(value);
    }

    public static void WriteLine(string format, params object[] arg)
    {
        arg ??= new object[2]; // As in .NET, a null array counts as two nulls.
        if (ArePlain(arg)) WriteLine(CompositeFormatter.Expand(format, arg));
        else Out.WriteLine(format, arg);
    }

    [Instruction("call", Native.Write)] public static extern void Write(string value);
    public static void Write(bool value) => Write("" + value);
    public static void Write(char value) => Write("" + value);
    public static void Write(int value) => Write("" + value);
    public static void Write(long value) => Write("" + value);
    public static void Write(double value) => Write("" + value);
    public static void Write(uint value) => Write((long)value);
    public static void Write(ulong value) => Write("" + value);
    public static void Write(float value) => Write("" + value);
    public static void Write(decimal value) => Write("" + value);
    public static void Write(char[] buffer) => Write(new string(buffer));
    public static void Write(char[] buffer, int index, int count) => Write(new string(buffer, index, count));
    public static void Write(string format, object arg0) => Write(format, new[] { arg0 });
    public static void Write(string format, object arg0, object arg1) => Write(format, new[] { arg0, arg1 });

    public static void Write(string format, object arg0, object arg1, object arg2) =>
        Write(format, new[] { arg0, arg1, arg2 });

    public static void Write(object value)
    {
        if (IsPlain(value)) Write(Strings.Of(value));
        else Out.Write(value);
    }

    public static void Write(string format, params object[] arg)
    {
        arg ??= new object[2]; // As in .NET, a null array counts as two nulls.
        if (ArePlain(arg)) Write(CompositeFormatter.Expand(format, arg));
        else Out.Write(format, arg);
    }
}

// Console.Out or Console.Error. It locks itself, so a program that locks it keeps other threads from using it.
internal sealed class ConsoleWriter : TextWriter
{
    internal bool IsError;

    public override Encoding Encoding => Encoding.UTF8;

    public override void Write(char value) => Write("" + value);

    public override void Write(string value)
    {
        lock (this)
        {
            if (IsError) Native.WriteError(value);
            else Native.Write(value);
        }
    }

    public override void Write(object value)
    {
        lock (this) base.Write(value);
    }

    public override void Write(string format, params object[] arg)
    {
        lock (this) base.Write(format, arg);
    }

    public override void WriteLine(object value)
    {
        lock (this) base.WriteLine(value);
    }

    public override void WriteLine(string format, params object[] arg)
    {
        lock (this) base.WriteLine(format, arg);
    }
}

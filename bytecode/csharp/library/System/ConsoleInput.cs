// ConsoleInput.cs: reading lines, characters and keys from standard input.
//
// The builtins read a whole line, or all the keys that have come. What the program has not yet asked for is kept here,
// and in Keyboard.cs.
namespace System;

public static partial class Console
{
    public static TextReader In => ConsoleReader.Input;
    public static bool IsInputRedirected => Native.TerminalSize(Native.StandardInput) < 0;

    public static int Read() => ConsoleReader.Next(true);
    public static string ReadLine() => ConsoleReader.NextLine();

    public static bool KeyAvailable =>
        IsInputRedirected ? throw NoKeys() : Keyboard.Unread != "" || Native.HasKey(null);

    public static ConsoleKeyInfo ReadKey() => ReadKey(false);

    public static ConsoleKeyInfo ReadKey(bool intercept)
    {
        string keys = Keyboard.Unread;
        return Keyboard.TakeFirst(keys != "" ? keys : Native.ReadKey(intercept) ?? throw NoKeys());
    }

    static Exception NoKeys() => new InvalidOperationException("Keys come from a terminal, and the input is not one.");
}

internal sealed class ConsoleReader : TextReader
{
    internal static readonly ConsoleReader Input = new();

    // The line that Read has begun, with its line end, and how much of it has been read; or null.
    [InternalState] static string line;
    [InternalState] static int position;

    internal static int Next(bool advances)
    {
        lock (Input)
        {
            if (line == null)
            {
                string read = Native.ReadLine();
                if (read == null) return -1;
                position = 0;
                line = read + "\n";
            }
            char c = line[position];
            if (advances && ++position == line.Length) line = null;
            return c;
        }
    }

    // A program that reads only whole lines takes no lock.
    internal static string NextLine()
    {
        if (line == null) return Native.ReadLine();
        lock (Input)
        {
            string rest = line?.Substring(position, line.Length - 1 - position);
            line = null;
            return rest ?? Native.ReadLine();
        }
    }

    public override int Read() => Next(true);
    public override int Peek() => Next(false);
    public override string ReadLine() => NextLine();
}

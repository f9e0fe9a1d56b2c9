// ConsoleInput.cs: reading lines, characters and keys from standard input.
//
// The builtins read a whole line, or all the keys that have come. What the program has not yet asked for is kept here.
namespace System;

public static partial class Console
{
    public static TextReader In => ConsoleReader.Input;
    public static bool IsInputRedirected => Native.TerminalSize(0) < 0;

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

// A terminal sends most keys as their characters. It sends Ctrl+A to Ctrl+Z as 1 to 26, Alt as an ESC before the key,
// and the keys that have no character as *escape sequences*, such as ESC [ A for the up arrow.
internal static class Keyboard
{
    const char Escape = '\u001b';

    [InternalState] internal static string Unread = "";

    // Decodes the first key, and leaves the others in Unread.
    internal static ConsoleKeyInfo TakeFirst(string keys)
    {
        char second = Strings.Peek(keys, 1);
        if (keys[0] == Escape && (second == '[' || second == 'O') && keys.Length > 2) return TakeSequence(keys);
        bool alt = keys[0] == Escape && second != '\0' && second != Escape;
        char c = alt ? second : keys[0];
        Unread = keys.Substring(alt ? 2 : 1);
        if (c == '\n') c = '\r';
        bool control = c >= 1 && c <= 26 && c != '\b' && c != '\t' && c != '\r';
        ConsoleKey key = control ? ConsoleKey.A + (c - 1) : KeyOf(c);
        return new ConsoleKeyInfo(c, key, char.IsAsciiLetterUpper(c), alt, control);
    }

    static ConsoleKey KeyOf(char c) => c switch
    {
        >= 'a' and <= 'z' => ConsoleKey.A + (c - 'a'),
        (>= 'A' and <= 'Z') or (>= '0' and <= '9') or ' ' or '\b' or '\t' or '\r' or Escape => (ConsoleKey)c,
        '\u007f' => ConsoleKey.Backspace,
        '+' => ConsoleKey.Add,
        '-' => ConsoleKey.Subtract,
        '*' => ConsoleKey.Multiply,
        '/' => ConsoleKey.Divide,
        ',' => ConsoleKey.OemComma,
        '.' => ConsoleKey.OemPeriod,
        _ => ConsoleKey.None,
    };

    // The form is ESC [ number ; modifiers letter, where the two numbers are optional.
    static ConsoleKeyInfo TakeSequence(string keys)
    {
        int at = 2, number = Number(keys, ref at), modifiers = 0;
        if (Strings.Peek(keys, at) == ';')
        {
            at++;
            modifiers = Math.Max(Number(keys, ref at) - 1, 0);
        }
        char last = Strings.Peek(keys, at);
        Unread = at < keys.Length ? keys.Substring(at + 1) : "";
        ConsoleKey key = last switch
        {
            'A' => ConsoleKey.UpArrow,
            'B' => ConsoleKey.DownArrow,
            'C' => ConsoleKey.RightArrow,
            'D' => ConsoleKey.LeftArrow,
            'H' => ConsoleKey.Home,
            'F' => ConsoleKey.End,
            >= 'P' and <= 'S' => ConsoleKey.F1 + (last - 'P'),
            '~' => NumberedKey(number),
            _ => ConsoleKey.None,
        };
        return new ConsoleKeyInfo('\0', key, (modifiers & 1) != 0, (modifiers & 2) != 0, (modifiers & 4) != 0);
    }

    static ConsoleKey NumberedKey(int number) => number switch
    {
        1 or 7 => ConsoleKey.Home,
        2 => ConsoleKey.Insert,
        3 => ConsoleKey.Delete,
        4 or 8 => ConsoleKey.End,
        5 => ConsoleKey.PageUp,
        6 => ConsoleKey.PageDown,
        >= 11 and <= 15 => ConsoleKey.F1 + (number - 11),
        >= 17 and <= 21 => ConsoleKey.F6 + (number - 17),
        23 or 24 => ConsoleKey.F11 + (number - 23),
        _ => ConsoleKey.None,
    };

    internal static int Number(string keys, ref int at)
    {
        int number = 0;
        while (char.IsAsciiDigit(Strings.Peek(keys, at))) number = number * 10 + (keys[at++] - '0');
        return number;
    }
}

// Keyboard.cs: decoding the characters that a terminal sends for keys, for Console.ReadKey.
//
// A terminal sends most keys as their characters. It sends Ctrl+A to Ctrl+Z as 1 to 26, Alt as an ESC before the key,
// and the keys that have no character as *escape sequences*, such as ESC [ A for the up arrow.
namespace System;

internal static class Keyboard
{
    const char Escape = '\u001b';

    [InternalState] internal static string Unread = ""; // Characters that have come, and have not been decoded yet.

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

    // The form is ESC [ number ; modifiers letter, where the two numbers are optional. The second is 1 more than
    // the sum of 1 for Shift, 2 for Alt and 4 for Ctrl.
    static ConsoleKeyInfo TakeSequence(string keys)
    {
        int at = 2, number = ReadNumber(keys, ref at), modifiers = 0;
        if (Strings.Peek(keys, at) == ';')
        {
            at++;
            modifiers = Math.Max(ReadNumber(keys, ref at) - 1, 0);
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

    internal static int ReadNumber(string keys, ref int at)
    {
        int number = 0;
        while (char.IsAsciiDigit(Strings.Peek(keys, at))) number = number * 10 + (keys[at++] - '0');
        return number;
    }
}

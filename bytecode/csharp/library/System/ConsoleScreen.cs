// ConsoleScreen.cs: the terminal's colours, cursor and window.
//
// A terminal is controlled by writing *escape sequences* to it. As in .NET, none is written when the output is
// redirected, and what only Windows can do throws PlatformNotSupportedException.
namespace System;

public enum ConsoleColor
{
    Black, DarkBlue, DarkGreen, DarkCyan, DarkRed, DarkMagenta, DarkYellow, Gray,
    DarkGray, Blue, Green, Cyan, Red, Magenta, Yellow, White,
}

public static partial class Console
{
    // These have a class of their own so that only a program that uses colours has them.
    static class Colors
    {
        internal const ConsoleColor Default = (ConsoleColor)(-1);
        internal static ConsoleColor Foreground = Default, Background = Default;
    }

    public static bool IsOutputRedirected => Native.TerminalSize(Native.StandardOutput) < 0;
    public static bool IsErrorRedirected => Native.TerminalSize(Native.StandardError) < 0;

    static void Send(string sequence)
    {
        if (!IsOutputRedirected) Write(sequence);
    }

    public static ConsoleColor ForegroundColor
    {
        get => Colors.Foreground;
        set
        {
            Colors.Foreground = Checked(value);
            SendColors();
        }
    }

    public static ConsoleColor BackgroundColor
    {
        get => Colors.Background;
        set
        {
            Colors.Background = Checked(value);
            SendColors();
        }
    }

    public static void ResetColor()
    {
        Colors.Foreground = Colors.Background = Colors.Default;
        SendColors();
    }

    static ConsoleColor Checked(ConsoleColor color) =>
        color >= Colors.Default && color <= ConsoleColor.White
            ? color
            : throw new ArgumentException("There is no such ConsoleColor.");

    // 39 and 49 restore the default colours. The codes for the text count from 30, and for the background from 40.
    static void SendColors() =>
        Send("\u001b[39;49m" + ColorSequence(Colors.Foreground, 30) + ColorSequence(Colors.Background, 40));

    // A ConsoleColor's bits are blue, green, red and bright. A terminal has red and blue the other way round,
    // and adds 60 for bright.
    static string ColorSequence(ConsoleColor color, int codeOfBlack)
    {
        int bits = (int)color, hue = ((bits & 1) << 2) | (bits & 2) | ((bits & 4) >> 2);
        return color == Colors.Default ? "" : "\u001b[" + (codeOfBlack + hue + (bits >= 8 ? 60 : 0)) + "m";
    }

    public static void Clear() => Send("\u001b[H\u001b[2J\u001b[3J");
    public static void Beep() => Send("\a");
    public static void Beep(int frequency, int duration) => throw new PlatformNotSupportedException();

    public static string Title
    {
        get => throw new PlatformNotSupportedException();
        set => Send("\u001b]0;" + (value ?? throw new ArgumentNullException("value")) + "\a");
    }

    public static bool CursorVisible
    {
        get => throw new PlatformNotSupportedException();
        set => Send(value ? "\u001b[?12l\u001b[?25h" : "\u001b[?25l");
    }

    public static int CursorLeft
    {
        get => GetCursorPosition().Left;
        set => SetCursorPosition(value, CursorTop);
    }

    public static int CursorTop
    {
        get => GetCursorPosition().Top;
        set => SetCursorPosition(CursorLeft, value);
    }

    public static void SetCursorPosition(int left, int top)
    {
        if (left < 0 || left >= short.MaxValue) throw new ArgumentOutOfRangeException("left");
        if (top < 0 || top >= short.MaxValue) throw new ArgumentOutOfRangeException("top");
        Send("\u001b[" + (top + 1) + ";" + (left + 1) + "H");
    }

    // Asks the terminal, which answers as if ESC [ row ; column R had been typed. Keys that came before the answer are
    // kept for ReadKey. The lock keeps two threads from taking each other's answers.
    public static (int Left, int Top) GetCursorPosition()
    {
        if (IsInputRedirected || IsOutputRedirected) return (0, 0);
        lock (Out)
        {
            for (string question = "\u001b[6n"; Native.HasKey(question); question = "")
            {
                string keys = Native.ReadKey(true);
                if (keys == null) break;
                for (int start = keys.IndexOf('\u001b'); start >= 0; start = keys.IndexOf('\u001b', start + 1))
                {
                    int at = start + 2, row = Keyboard.ReadNumber(keys, ref at);
                    if (Strings.Peek(keys, at++) != ';') continue;
                    int column = Keyboard.ReadNumber(keys, ref at);
                    if (Strings.Peek(keys, at) != 'R') continue;
                    Keyboard.Unread += keys.Remove(start, at + 1 - start);
                    return (column - 1, row - 1);
                }
                Keyboard.Unread += keys;
            }
        }
        return (0, 0);
    }

    // Rows << 16 | columns. Without a terminal that knows its size, the window has the classic 24 rows of 80.
    static int WindowSize
    {
        get
        {
            int size = Native.TerminalSize(Native.StandardOutput);
            return size > 0 ? size : (24 << 16) | 80;
        }
    }

    public static int WindowWidth { get => WindowSize & 0xFFFF; set => throw new PlatformNotSupportedException(); }
    public static int WindowHeight { get => WindowSize >> 16; set => throw new PlatformNotSupportedException(); }
    public static int BufferWidth { get => WindowWidth; set => throw new PlatformNotSupportedException(); }
    public static int BufferHeight { get => WindowHeight; set => throw new PlatformNotSupportedException(); }
    public static int WindowLeft { get => 0; set => throw new PlatformNotSupportedException(); }
    public static int WindowTop { get => 0; set => throw new PlatformNotSupportedException(); }
    public static int LargestWindowWidth => WindowWidth;
    public static int LargestWindowHeight => WindowHeight;
    public static void SetWindowSize(int width, int height) => throw new PlatformNotSupportedException();
    public static void SetBufferSize(int width, int height) => throw new PlatformNotSupportedException();
}

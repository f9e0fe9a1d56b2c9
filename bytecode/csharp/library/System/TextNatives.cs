// TextNatives.cs: the builtins behind strings, the terminal and the calendar. Native.cs says what a builtin is.
namespace System;

internal static partial class Native
{
    internal static extern string NewString(char[] chars, int start, int length);
    internal static extern void CopyChars(string text, char[] target, int targetIndex);

    internal const int StandardInput = 0, StandardOutput = 1, StandardError = 2;
    internal static extern int TerminalSize(int descriptor); // Rows << 16 | columns, or -1 if it is not a terminal.
    internal static extern bool HasKey(string question); // A question that is not null is first sent to the terminal.

    internal static extern long UnixTimeNs();
    internal static extern int UtcOffset(long unixSeconds); // In seconds.
}

// TextNative.cs: the builtins behind strings, the terminal and the calendar. Native.cs says what a builtin is.
namespace System;

internal static partial class Native
{
    internal static extern string NewString(char[] chars, int start, int length);
    internal static extern void CopyChars(string text, char[] target, int targetIndex);

    internal static extern int TerminalSize(int descriptor);
    internal static extern bool HasKey(string question);

    internal static extern long UnixTimeNs();
    internal static extern int UtcOffset(long unixSeconds);
}

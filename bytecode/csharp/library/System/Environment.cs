// Environment.cs: facts about the process, and ending it.
namespace System;

public static class Environment
{
    public static string NewLine => "\n";
    public static bool Is64BitProcess => true;
    public static bool Is64BitOperatingSystem => true;
    public static extern int CurrentManagedThreadId { [Instruction("threadid")] get; }
    public static extern int ProcessorCount { [Instruction("call", Native.ProcessorCount)] get; }

    // Milliseconds on the monotonic clock. The int wraps round after 25 days.
    public static long TickCount64 => Native.NowNs() / 1000000;
    public static int TickCount => (int)TickCount64;

    [Instruction("call", Native.Exit)] public static extern void Exit(int exitCode);
}

// Volatile.cs: reads and writes that order memory. A thread whose Read sees a Write also sees all that came before it.
namespace System.Threading;

[ActsForCaller] public static class Volatile
{
    [Instruction("ldvolatile")] public static extern T Read<T>(ref T location);
    [Instruction("stvolatile")] public static extern void Write<T>(ref T location, T value);

    // These let the value be a constant such as 0, which is an int, and so would not do for T.
    [Instruction("stvolatile")] public static extern void Write(ref sbyte location, sbyte value);
    [Instruction("stvolatile")] public static extern void Write(ref byte location, byte value);
    [Instruction("stvolatile")] public static extern void Write(ref short location, short value);
    [Instruction("stvolatile")] public static extern void Write(ref ushort location, ushort value);
    [Instruction("stvolatile")] public static extern void Write(ref uint location, uint value);
    [Instruction("stvolatile")] public static extern void Write(ref ulong location, ulong value);
}

// Interlocked.cs: reading, changing and writing a variable in one atomic step.
//
// The VM has three such instructions: add, swap and compare-and-swap. Any other change is a loop: read the variable, work
// out its new value, and store that by compare-and-swap, which fails if another thread has changed it meanwhile.
namespace System.Threading;

[ActsForCaller] public static class Interlocked
{
    [Instruction("atomicswap")] public static extern T Exchange<T>(ref T location, T value);
    [Instruction("atomiccas")] public static extern T CompareExchange<T>(ref T location, T value, T comparand);

    // These let the value be a constant such as 0, which is an int, and so would not do for T.
    [Instruction("atomicswap")] public static extern sbyte Exchange(ref sbyte location, sbyte value);
    [Instruction("atomicswap")] public static extern byte Exchange(ref byte location, byte value);
    [Instruction("atomicswap")] public static extern short Exchange(ref short location, short value);
    [Instruction("atomicswap")] public static extern ushort Exchange(ref ushort location, ushort value);
    [Instruction("atomicswap")] public static extern uint Exchange(ref uint location, uint value);
    [Instruction("atomicswap")] public static extern ulong Exchange(ref ulong location, ulong value);
    [Instruction("atomiccas")] public static extern sbyte CompareExchange(ref sbyte location, sbyte value, sbyte comparand);
    [Instruction("atomiccas")] public static extern byte CompareExchange(ref byte location, byte value, byte comparand);
    [Instruction("atomiccas")] public static extern short CompareExchange(ref short location, short value, short comparand);
    [Instruction("atomiccas")] public static extern ushort CompareExchange(ref ushort location, ushort value, ushort comparand);
    [Instruction("atomiccas")] public static extern uint CompareExchange(ref uint location, uint value, uint comparand);
    [Instruction("atomiccas")] public static extern ulong CompareExchange(ref ulong location, ulong value, ulong comparand);

    public static long Read(ref long location) => CompareExchange(ref location, 0, 0);
    public static ulong Read(ref ulong location) => CompareExchange(ref location, 0, 0);

    [Instruction("fence")] public static extern void MemoryBarrier();

    // Adding returns the new value.

    [Instruction("atomicadd")] public static extern int Add(ref int location, int value);
    [Instruction("atomicadd")] public static extern long Add(ref long location, long value);
    [Instruction("atomicadd")] public static extern ulong Add(ref ulong location, ulong value);

    // A uint is held in a long, so the instruction would carry past its 32 bits.
    public static uint Add(ref uint location, uint value)
    {
        uint seen;
        do seen = Volatile.Read(ref location);
        while (CompareExchange(ref location, seen + value, seen) != seen);
        return seen + value;
    }

    public static int Increment(ref int location) => Add(ref location, 1);
    public static int Decrement(ref int location) => Add(ref location, -1);
    public static long Increment(ref long location) => Add(ref location, 1);
    public static long Decrement(ref long location) => Add(ref location, -1);
    public static uint Increment(ref uint location) => Add(ref location, 1);
    public static uint Decrement(ref uint location) => Add(ref location, uint.MaxValue);
    public static ulong Increment(ref ulong location) => Add(ref location, 1);
    public static ulong Decrement(ref ulong location) => Add(ref location, ulong.MaxValue);

    // And and Or return the old value.

    public static int And(ref int location, int value) => Change(ref location, value, (a, b) => a & b);
    public static long And(ref long location, long value) => Change(ref location, value, (a, b) => a & b);
    public static uint And(ref uint location, uint value) => Change(ref location, value, (a, b) => a & b);
    public static ulong And(ref ulong location, ulong value) => Change(ref location, value, (a, b) => a & b);
    public static int Or(ref int location, int value) => Change(ref location, value, (a, b) => a | b);
    public static long Or(ref long location, long value) => Change(ref location, value, (a, b) => a | b);
    public static uint Or(ref uint location, uint value) => Change(ref location, value, (a, b) => a | b);
    public static ulong Or(ref ulong location, ulong value) => Change(ref location, value, (a, b) => a | b);

    static T Change<T>(ref T location, T value, Func<T, T, T> combine) where T : IEquatable<T>
    {
        T seen;
        do seen = Volatile.Read(ref location);
        while (!CompareExchange(ref location, combine(seen, value), seen).Equals(seen));
        return seen;
    }
}

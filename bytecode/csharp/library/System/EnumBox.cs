// EnumBox.cs: a boxed value of the enum T, whose underlying type is U. Enum.cs has the members that a program calls.
namespace System;

internal sealed class EnumBox<T, U> : Enum
{
    U value;

    // The compiler generates these for each enum.
    static extern string[] MemberNames();
    static extern long[] MemberValues();
    static extern bool HasFlagsAttribute();

    internal static object Wrap(U value) => new EnumBox<T, U> { value = value };

    // Bits and With test what U is. The compiler knows that, and keeps only the case that applies.
    internal override long Bits
    {
        get
        {
            U own = value;
            return own is int a ? a : own is uint b ? b : own is long c ? c : own is ulong d ? (long)d
                : own is short e ? e : own is ushort f ? f : own is byte g ? g : (long)(sbyte)(object)own;
        }
    }

    internal override Enum With(long bits)
    {
        U own = value;
        object number = own is int ? (object)(int)bits : own is uint ? (object)(uint)bits : own is long ? (object)bits
            : own is ulong ? (object)(ulong)bits : own is short ? (object)(short)bits : own is ushort ? (object)(ushort)bits
            : own is byte ? (object)(byte)bits : (object)(sbyte)bits;
        return new EnumBox<T, U> { value = (U)number };
    }

    internal override object Number => value;
    internal override bool IsFlags => HasFlagsAttribute();
    internal override string[] Names() => MemberNames();
    internal override long[] Values() => MemberValues();

    internal override Array TypedValues()
    {
        long[] values = Values();
        var typed = new T[values.Length];
        for (int i = 0; i < values.Length; i++) typed[i] = (T)(object)With(values[i]);
        return typed;
    }

    public override bool Equals(object other) => other is EnumBox<T, U> box && box.Bits == Bits;
    public override int GetHashCode() => value.GetHashCode();
}

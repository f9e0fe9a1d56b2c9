// HashCode.cs: combining the hash codes of several values into one, for a GetHashCode method.
//
// Each step multiplies by a large odd number and folds the high bits down, so that the order of the values
// matters, and small neighbouring values, such as the points of a grid, get different codes.
namespace System;

public struct HashCode
{
    int hash;

    public void Add<T>(T value) => hash = Mix(hash, Defaults<T>.Hash(value));
    public int ToHashCode() => hash;

    public void Add<T>(T value, IEqualityComparer<T> comparer) =>
        hash = Mix(hash, comparer == null || value == null ? Defaults<T>.Hash(value) : comparer.GetHashCode(value));

    static int Mix(int hash, int next)
    {
        hash = (hash + next + 1) * -1640531535; // A prime near 2^32 divided by the golden ratio, as an int.
        return hash ^ (hash >> 15 & 0x1FFFF);
    }

    public static int Combine<T1>(T1 value1) => Mix(0, Defaults<T1>.Hash(value1));

    public static int Combine<T1, T2>(T1 value1, T2 value2) =>
        Mix(Combine(value1), Defaults<T2>.Hash(value2));

    public static int Combine<T1, T2, T3>(T1 value1, T2 value2, T3 value3) =>
        Mix(Combine(value1, value2), Defaults<T3>.Hash(value3));

    public static int Combine<T1, T2, T3, T4>(T1 value1, T2 value2, T3 value3, T4 value4) =>
        Mix(Combine(value1, value2, value3), Defaults<T4>.Hash(value4));

    public static int Combine<T1, T2, T3, T4, T5>(T1 value1, T2 value2, T3 value3, T4 value4, T5 value5) =>
        Mix(Combine(value1, value2, value3, value4), Defaults<T5>.Hash(value5));

    public static int Combine<T1, T2, T3, T4, T5, T6>(
        T1 value1, T2 value2, T3 value3, T4 value4, T5 value5, T6 value6) =>
        Mix(Combine(value1, value2, value3, value4, value5), Defaults<T6>.Hash(value6));

    public static int Combine<T1, T2, T3, T4, T5, T6, T7>(
        T1 value1, T2 value2, T3 value3, T4 value4, T5 value5, T6 value6, T7 value7) =>
        Mix(Combine(value1, value2, value3, value4, value5, value6), Defaults<T7>.Hash(value7));

    public static int Combine<T1, T2, T3, T4, T5, T6, T7, T8>(
        T1 value1, T2 value2, T3 value3, T4 value4, T5 value5, T6 value6, T7 value7, T8 value8) =>
        Mix(Combine(value1, value2, value3, value4, value5, value6, value7), Defaults<T8>.Hash(value8));
}

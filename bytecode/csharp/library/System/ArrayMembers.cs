// ArrayMembers.cs: how a T[] implements Array, IList<T>, IReadOnlyList<T> and their bases.
//
// An array has no class in which to declare methods. So for each member of these interfaces, the compiler calls
// the method of the same name here that takes the array and then the same parameters.
// Arrays are covariant: the array may really hold a subclass of T.
namespace System;

internal static class ArrayMembers<T>
{
    internal static int get_Length(T[] array) => array.Length;
    internal static long get_LongLength(T[] array) => array.Length;
    internal static int get_Rank(T[] array) => 1;
    internal static object get_SyncRoot(T[] array) => array;
    internal static int GetLength(T[] array, int dimension) => GetLowerBound(array, dimension) + array.Length;
    internal static int GetUpperBound(T[] array, int dimension) => GetLength(array, dimension) - 1;
    internal static object GetValue(T[] array, int index) => array[index];

    internal static int GetLowerBound(T[] array, int dimension) =>
        dimension == 0 ? 0 : throw new IndexOutOfRangeException("Array does not have that many dimensions.");

    internal static void SetValue(T[] array, object value, int index) =>
        array[index] = value == null ? default(T) : (T)Widened(array, value);

    // .NET widens any number to the array's type. Only the commonest cases are here, so that a program which copies an
    // array does not bring in the code for every type of number.
    static object Widened(object array, object value)
    {
        if (value is int whole)
        {
            if (array is long[]) return (long)whole;
            if (array is float[]) return (float)whole;
            if (array is double[]) return (double)whole;
        }
        return value is float single && array is double[] ? (double)single : value;
    }

    internal static object Clone(T[] array) =>
        Native.IsStruct<T>() ? Elements<T>.Resized(array, array.Length, array.Length) : Native.CloneArray(array);

    internal static void CopyTo(T[] array, Array target, int index)
    {
        if (target is null or T[])
        {
            CopyTo(array, (T[])target, index);
            return;
        }
        Require.Range(index, array.Length, target.Length);
        foreach (T item in array) target.SetValue(item, index++);
    }

    internal static void CopyTo(T[] array, T[] target, int index)
    {
        Require.NotNull(target, "destinationArray");
        Elements<T>.Copy(array, 0, target, index, array.Length);
    }

    internal static int get_Count(T[] array) => array.Length;
    internal static bool get_IsReadOnly(T[] array) => true;
    internal static T get_Item(T[] array, int index) => array[Checked(array, index)];
    internal static void set_Item(T[] array, int index, T value) => array[Checked(array, index)] = value;
    internal static int IndexOf(T[] array, T item) => Elements<T>.IndexOf(array, item, 0, array.Length, 1);
    internal static bool Contains(T[] array, T item) => IndexOf(array, item) >= 0;
    internal static IEnumerator<T> GetEnumerator(T[] array) => new ArrayEnumerator<T>(array);

    internal static void Add(T[] array, T item) => throw FixedSize();
    internal static void Insert(T[] array, int index, T item) => throw FixedSize();
    internal static bool Remove(T[] array, T item) => throw FixedSize();
    internal static void RemoveAt(T[] array, int index) => throw FixedSize();
    internal static void Clear(T[] array) => throw CollectionErrors.ReadOnly();

    static int Checked(T[] array, int index) =>
        index >= 0 && index < array.Length ? index : throw CollectionErrors.BadIndex();

    static Exception FixedSize() => new NotSupportedException("Collection was of a fixed size.");
}

internal sealed class ArrayEnumerator<T> : IEnumerator<T>
{
    readonly T[] array;
    int index = -1;

    internal ArrayEnumerator(T[] array) => this.array = array;

    public T Current => index >= 0 && index < array.Length ? array[index] : throw new InvalidOperationException(
        index < 0 ? "Enumeration has not started. Call MoveNext." : "Enumeration already finished.");

    object IEnumerator.Current => Current;
    public bool MoveNext() => index < array.Length && ++index < array.Length;
    public void Reset() => index = -1;
    public void Dispose() { }
}

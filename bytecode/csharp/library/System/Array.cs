// Array.cs: the members that every array has, and the static methods that work on arrays.
//
// In .NET, Array is the base class of all arrays. Here it is an interface that they all implement, by the
// methods in ArrayMembers.cs.
namespace System;

public interface Array : IEnumerable, ICloneable
{
    int Length { get; }
    long LongLength { get; }
    int Rank { get; }
    object SyncRoot { get; }
    int GetLength(int dimension);
    int GetLowerBound(int dimension);
    int GetUpperBound(int dimension);
    object GetValue(int index);
    void SetValue(object value, int index);
    void CopyTo(Array array, int index);

    public static T[] Empty<T>() => EmptyArray<T>.Instance;

    public static ReadOnlyCollection<T> AsReadOnly<T>(T[] array) =>
        new ReadOnlyCollection<T>(array ?? throw new ArgumentNullException("array"));

    private static int LengthOf<T>(T[] array) => array == null ? throw new ArgumentNullException("array") : array.Length;

    // Copying and filling

    public static void Copy<T>(T[] sourceArray, T[] destinationArray, long length) =>
        Copy(sourceArray, 0, destinationArray, 0, length);

    public static void Copy<T>(
        T[] sourceArray, long sourceIndex, T[] destinationArray, long destinationIndex, long length)
    {
        Require.NotNull(sourceArray, "sourceArray");
        Require.NotNull(destinationArray, "destinationArray");
        Elements<T>.Copy(sourceArray, Arithmetic.NarrowIndex(sourceIndex), destinationArray, Arithmetic.NarrowIndex(destinationIndex),
                         Arithmetic.NarrowIndex(length));
    }

    public static void Resize<T>(ref T[] array, int newSize)
    {
        Require.NotNegative(newSize, "newSize");
        T[] old = array;
        if (old == null) array = new T[newSize];
        else if (old.Length != newSize)
            array = Elements<T>.Resized(old, old.Length < newSize ? old.Length : newSize, newSize);
    }

    public static void Clear<T>(T[] array) => Elements<T>.Clear(array, 0, LengthOf(array));
    public static void Fill<T>(T[] array, T value) => Elements<T>.Fill(array, value, 0, LengthOf(array));

    public static void Clear<T>(T[] array, int index, int length)
    {
        if (length > LengthOf(array) - index || index < 0 || length < 0) throw new IndexOutOfRangeException();
        Elements<T>.Clear(array, index, length);
    }

    public static void Fill<T>(T[] array, T value, int startIndex, int count)
    {
        Require.SearchRange(startIndex, count, LengthOf(array));
        Elements<T>.Fill(array, value, startIndex, count);
    }

    public static TOutput[] ConvertAll<TInput, TOutput>(TInput[] array, Converter<TInput, TOutput> converter)
    {
        var converted = new TOutput[LengthOf(array)];
        Require.NotNull(converter, "converter");
        for (int i = 0; i < array.Length; i++) converted[i] = converter(array[i]);
        return converted;
    }

    public static void ForEach<T>(T[] array, Action<T> action)
    {
        Require.NotNull(array, "array");
        Require.NotNull(action, "action");
        foreach (T item in array) action(item);
    }

    // Reordering

    public static void Reverse<T>(T[] array) => Elements<T>.Reverse(array, 0, LengthOf(array));

    public static void Reverse<T>(T[] array, int index, int length)
    {
        Require.Range(index, length, LengthOf(array));
        Elements<T>.Reverse(array, index, length);
    }

    public static void Sort<T>(T[] array) => Sort(array, 0, LengthOf(array));
    public static void Sort<T>(T[] array, IComparer<T> comparer) => Sort(array, 0, LengthOf(array), comparer);

    public static void Sort<T>(T[] array, Comparison<T> comparison) =>
        Introsort<T, T>.Sort(array, LengthOf(array), comparison);

    public static void Sort<T>(T[] array, int index, int length, IComparer<T> comparer = null)
    {
        Require.Range(index, length, LengthOf(array));
        Introsort<T, T>.Sort(array, null, index, length, comparer);
    }

    public static void Sort<TKey, TValue>(TKey[] keys, TValue[] items, IComparer<TKey> comparer = null) =>
        Sort(keys, items, 0, LengthOf(keys), comparer);

    public static void Sort<TKey, TValue>(
        TKey[] keys, TValue[] items, int index, int length, IComparer<TKey> comparer = null)
    {
        Require.Range(index, length, LengthOf(keys));
        if (items != null) Require.Range(index, length, items.Length);
        Introsort<TKey, TValue>.Sort(keys, items, index, length, comparer);
    }

    // Searching

    public static int IndexOf<T>(T[] array, T value) => IndexOf(array, value, 0);

    public static int IndexOf<T>(T[] array, T value, int startIndex) =>
        IndexOf(array, value, startIndex, LengthOf(array) - startIndex);

    public static int IndexOf<T>(T[] array, T value, int startIndex, int count)
    {
        Require.SearchRange(startIndex, count, LengthOf(array));
        return Elements<T>.IndexOf(array, value, startIndex, count, 1);
    }

    public static int LastIndexOf<T>(T[] array, T value) => LastIndexOf(array, value, LengthOf(array) - 1);

    public static int LastIndexOf<T>(T[] array, T value, int startIndex) =>
        LastIndexOf(array, value, startIndex, LengthOf(array) == 0 ? 0 : startIndex + 1);

    public static int LastIndexOf<T>(T[] array, T value, int startIndex, int count)
    {
        if (LengthOf(array) == 0 && startIndex == 0 && count == 0) return -1;
        Require.BackwardRange(startIndex, count, array.Length);
        return Elements<T>.IndexOf(array, value, startIndex, count, -1);
    }

    public static int BinarySearch<T>(T[] array, T value, IComparer<T> comparer = null) =>
        BinarySearch(array, 0, LengthOf(array), value, comparer);

    public static int BinarySearch<T>(T[] array, int index, int length, T value, IComparer<T> comparer = null)
    {
        Require.Range(index, length, LengthOf(array));
        return Elements<T>.BinarySearch(array, index, length, value, comparer);
    }

    public static bool Exists<T>(T[] array, Predicate<T> match) => FindIndex(array, match) >= 0;
    public static T Find<T>(T[] array, Predicate<T> match) => ItemOrDefault(array, FindIndex(array, match));
    public static T FindLast<T>(T[] array, Predicate<T> match) => ItemOrDefault(array, FindLastIndex(array, match));
    public static int FindIndex<T>(T[] array, Predicate<T> match) => FindIndex(array, 0, match);

    private static T ItemOrDefault<T>(T[] array, int index) => index < 0 ? default(T) : array[index];

    public static int FindIndex<T>(T[] array, int startIndex, Predicate<T> match) =>
        FindIndex(array, startIndex, LengthOf(array) - startIndex, match);

    public static int FindIndex<T>(T[] array, int startIndex, int count, Predicate<T> match)
    {
        Require.SearchRange(startIndex, count, LengthOf(array));
        return Elements<T>.FindIndex(array, match, startIndex, count, 1);
    }

    public static int FindLastIndex<T>(T[] array, Predicate<T> match) =>
        FindLastIndex(array, LengthOf(array) - 1, match);

    public static int FindLastIndex<T>(T[] array, int startIndex, Predicate<T> match) =>
        FindLastIndex(array, startIndex, startIndex + 1, match);

    public static int FindLastIndex<T>(T[] array, int startIndex, int count, Predicate<T> match)
    {
        Require.BackwardRange(startIndex, count, LengthOf(array));
        return Elements<T>.FindIndex(array, match, startIndex, count, -1);
    }

    public static T[] FindAll<T>(T[] array, Predicate<T> match)
    {
        Require.NotNull(array, "array");
        Require.NotNull(match, "match");
        var found = new List<T>();
        foreach (T item in array)
            if (match(item)) found.Add(item);
        return found.ToArray();
    }

    public static bool TrueForAll<T>(T[] array, Predicate<T> match)
    {
        Require.NotNull(match, "match");
        return !Exists(array, item => !match(item));
    }

    // For an array whose element type the compiler does not know, such as the result of Enum.GetValues.

    public static int IndexOf(Array array, object value) => IndexOf<object>(Boxes(array), value);
    public static void Reverse(Array array) => ChangeBoxes(array, Reverse<object>);
    public static void Sort(Array array) => ChangeBoxes(array, Sort<object>);
    public static void Clear(Array array) => ChangeBoxes(array, Clear<object>);

    private static object[] Boxes(Array array)
    {
        Require.NotNull(array, "array");
        var boxes = new object[array.Length];
        array.CopyTo(boxes, 0);
        return boxes;
    }

    private static void ChangeBoxes(Array array, Action<object[]> change)
    {
        object[] boxes = Boxes(array);
        change(boxes);
        for (int i = 0; i < boxes.Length; i++) array.SetValue(boxes[i], i);
    }
}

internal static class EmptyArray<T>
{
    internal static readonly T[] Instance = new T[0];
}

// Elements.cs: copying, shifting and searching the elements of an array, for Array and the collections.
//
// Native.MoveElements moves a block at once. But each slot of an array of structs owns a hidden object, and
// two slots must never share one, or a write to either would change both. So structs are copied one by one,
// and a shift gives new objects to the slots that it leaves behind.
namespace System.Collections.Generic;

internal static class Elements<T>
{
    // The ranges may overlap. They are checked even for a collection's own arrays, where a race can make
    // them wrong: that is the ArgumentException that an unlocked List throws as it grows.
    internal static void Copy(T[] source, int sourceIndex, T[] target, int targetIndex, int count)
    {
        Elements.CheckRanges(source.Length, sourceIndex, target.Length, targetIndex, count);
        if (count == 0) return;
        if (!Native.IsStruct<T>())
        {
            if (!Native.MoveElements(source, sourceIndex, target, targetIndex, count))
                Elements.CopyToOtherType(source, sourceIndex, target, targetIndex, count);
        }
        else if (source == target && sourceIndex < targetIndex)
            for (int i = count - 1; i >= 0; i--) target[targetIndex + i] = source[sourceIndex + i];
        else
            for (int i = 0; i < count; i++) target[targetIndex + i] = source[sourceIndex + i];
    }

    // A new array of `length` elements that starts with the first `count` of `source`.
    internal static T[] Resized(T[] source, int count, int length)
    {
        var resized = new T[length];
        Copy(source, 0, resized, 0, count);
        return resized;
    }

    // Stores the item after the first `count` elements. Returns the array, or a longer one if that was full.
    internal static T[] Appended(T[] array, int count, T item)
    {
        if (count == array.Length) array = Resized(array, count, count == 0 ? 4 : 2 * count);
        array[count] = item;
        return array;
    }

    // A new array with all the items. `expectedCount` is only a guess.
    internal static T[] From(IEnumerable<T> items, int expectedCount = 0)
    {
        var collection = items as ICollection<T>;
        var array = new T[collection == null ? expectedCount : collection.Count];
        if (collection != null)
        {
            if (array.Length > 0) collection.CopyTo(array, 0);
            return array;
        }
        int count = 0;
        foreach (T item in items) array = Appended(array, count++, item);
        return count == array.Length ? array : Resized(array, count, count);
    }

    // Moves `count` elements within a collection's array. The caller must overwrite or clear the slots that
    // the block has left.
    internal static void Shift(T[] array, int from, int to, int count)
    {
        if (!Native.IsStruct<T>() || count <= 0 || count > array.Length - from || count > array.Length - to)
        {
            Copy(array, from, array, to, count); // This also throws for a range that a race has made wrong.
            return;
        }
        int distance = from < to ? to - from : from - to;
        var fresh = new T[distance < count ? distance : count];
        Native.MoveElements(array, from, array, to, count);
        Native.MoveElements(fresh, 0, array, from < to ? from : from + count - fresh.Length, fresh.Length);
    }

    // Stores a few elements, then doubles the filled part by block moves.
    internal static void Fill(T[] array, T value, int start, int count)
    {
        int filled = Native.IsStruct<T>() || count < 8 ? count : 8;
        for (int i = 0; i < filled; i++) array[start + i] = value;
        while (filled < count)
        {
            int more = filled < count - filled ? filled : count - filled;
            Copy(array, start, array, start + filled, more);
            filled += more;
        }
    }

    internal static void Clear(T[] array, int start, int count) => Fill(array, default(T), start, count);

    internal static void Reverse(T[] array, int start, int count)
    {
        for (int low = start, high = start + count - 1; low < high; low++, high--)
        {
            T saved = array[low];
            array[low] = array[high];
            array[high] = saved;
        }
    }

    // These two look at `count` elements from `start`, going up if `step` is 1 and down if it is -1.
    internal static int IndexOf(T[] array, T item, int start, int count, int step)
    {
        for (int i = start; count > 0; i += step, count--)
            if (Defaults<T>.AreEqual(array[i], item)) return i;
        return -1;
    }

    internal static int FindIndex(T[] array, Predicate<T> match, int start, int count, int step)
    {
        Require.NotNull(match, "match");
        for (int i = start; count > 0; i += step, count--)
            if (match(array[i])) return i;
        return -1;
    }

    // The index of the item, or else the complement (~) of the index at which it belongs.
    internal static int BinarySearch(T[] array, int start, int count, T item, IComparer<T> comparer)
    {
        int low = start, high = start + count - 1;
        try
        {
            while (low <= high)
            {
                int middle = low + (high - low) / 2;
                T found = array[middle];
                int order = comparer == null ? Defaults<T>.Compare(found, item) : comparer.Compare(found, item);
                if (order == 0) return middle;
                if (order < 0) low = middle + 1;
                else high = middle - 1;
            }
        }
        catch (Exception e)
        {
            throw CollectionErrors.ComparerFailed(e);
        }
        return ~low;
    }

    // CopyTo, for a collection whose items are not side by side in an array.
    internal static void CopyEach(IEnumerable<T> items, int count, T[] array, int index)
    {
        Require.Room(array, index, count);
        foreach (T item in items) array[index++] = item;
    }

    // What an empty collection gives as its IEnumerator<T>. As in .NET, it does not notice a later change.
    internal static IEnumerator<T> None() => new ArrayEnumerator<T>(new T[0]);
}

// The parts of Elements<T>.Copy that are the same for every T, and so are compiled only once.
internal static class Elements
{
    internal static void CheckRanges(int sourceLength, int sourceIndex, int targetLength, int targetIndex, int count)
    {
        if (sourceIndex < 0 || targetIndex < 0 || count < 0)
            throw new ArgumentOutOfRangeException(
                count < 0 ? "length" : sourceIndex < 0 ? "sourceIndex" : "destinationIndex");
        if (count > sourceLength - sourceIndex) throw CollectionErrors.TooShort("Source", "sourceArray");
        if (count > targetLength - targetIndex) throw CollectionErrors.TooShort("Destination", "destinationArray");
    }

    // Two T[]s can differ in type only if they hold references, and one is really an array of a subclass of T.
    internal static void CopyToOtherType(object source, int sourceIndex, object target, int targetIndex, int count)
    {
        object[] from = (object[])source, to = (object[])target;
        try
        {
            for (int i = 0; i < count; i++) to[targetIndex + i] = from[sourceIndex + i];
        }
        catch (ArrayTypeMismatchException)
        {
            throw new InvalidCastException("An element does not have the type of the destination array.");
        }
    }
}

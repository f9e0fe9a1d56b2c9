// CollectionErrors.cs: the argument checks and the exceptions that arrays, collections and LINQ share.
namespace System.Collections.Generic;

internal static class Require
{
    internal static void NotNull(object argument, string name)
    {
        if (argument == null) throw new ArgumentNullException(name);
    }

    internal static void NotNegative(int argument, string name)
    {
        if (argument < 0) throw new ArgumentOutOfRangeException(name, "Non-negative number required.");
    }

    // `count` items from `index` on must lie within `length` items. Operations that change or copy items
    // report a range that is too long as an ArgumentException.
    internal static void Range(int index, int count, int length)
    {
        NotNegative(index, "index");
        NotNegative(count, "count");
        if (count > length - index) throw new ArgumentException("The range goes past the end of the collection.");
    }

    // The same for a search, which reports every bad range as an ArgumentOutOfRangeException.
    internal static void SearchRange(int startIndex, int count, int length)
    {
        if (startIndex < 0 || startIndex > length) throw new ArgumentOutOfRangeException("startIndex");
        if (count < 0 || count > length - startIndex) throw new ArgumentOutOfRangeException("count");
    }

    // The same for a search that goes down from `startIndex`. With no items, it starts at -1.
    internal static void BackwardRange(int startIndex, int count, int length)
    {
        if (startIndex >= length || (startIndex < 0 && length > 0)) throw new ArgumentOutOfRangeException("startIndex");
        if (count < 0 || count - 1 > startIndex) throw new ArgumentOutOfRangeException("count");
    }

    // CopyTo's array must have room for `count` items from `index` on.
    internal static void Room<T>(T[] array, int index, int count)
    {
        NotNull(array, "array");
        if (index < 0 || index > array.Length) throw new ArgumentOutOfRangeException("index");
        if (count > array.Length - index) throw CollectionErrors.TooShort("Destination", "destinationArray");
    }
}

internal static class CollectionErrors
{
    internal static Exception Modified() =>
        new InvalidOperationException("Collection was modified; enumeration operation may not execute.");

    internal static Exception Corrupted() => new InvalidOperationException(
        "Operations that change non-concurrent collections must have exclusive access. A concurrent update was " +
        "performed on this collection and corrupted its state. The collection's state is no longer correct.");

    internal static Exception BadIndex() => new ArgumentOutOfRangeException(
        "index", "Index was out of range. Must be non-negative and less than the size of the collection.");

    internal static Exception TooShort(string which, string name) =>
        new ArgumentException(which + " array was not long enough.", name);

    internal static Exception MissingKey(object key) =>
        new KeyNotFoundException("The given key '" + key + "' was not present in the dictionary.");

    internal static Exception DuplicateKey(object key) =>
        new ArgumentException("An item with the same key has already been added. Key: " + key);

    internal static Exception ReadOnly() => new NotSupportedException("Collection is read-only.");

    internal static Exception ComparerFailed(Exception cause) =>
        new InvalidOperationException("Failed to compare two elements in the array.", cause);
}

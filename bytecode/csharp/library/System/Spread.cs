// Spread.cs: the loop for `..items` in a collection expression; see bytecode/csharp/check/collection.c.
namespace System;

internal static class Spread
{
    internal static void Each<T>(IEnumerable<T> items, Action<T> add)
    {
        foreach (T item in items) add(item);
    }
}

// StringComparison.cs: the equality and order of strings.
//
// Every comparison is ordinal: it goes by the numbers of the UTF-16 units, so "Z" comes before "a". That is what .NET
// does in its invariant globalization mode, even when it is asked for a culture. To ignore case is to compare in
// upper case.
namespace System;

public enum StringComparison
{
    CurrentCulture, CurrentCultureIgnoreCase, InvariantCulture, InvariantCultureIgnoreCase, Ordinal, OrdinalIgnoreCase
}

public sealed partial class String
{
    internal static bool IgnoresCase(StringComparison comparisonType)
    {
        if (comparisonType < StringComparison.CurrentCulture || comparisonType > StringComparison.OrdinalIgnoreCase)
            throw new ArgumentException("There is no such kind of comparison.", "comparisonType");
        return (int)comparisonType % 2 == 1; // Every second member of the enum ignores case.
    }

    public bool Equals(string value) => Native.AreEqual(this, value);
    public bool Equals(string value, StringComparison comparisonType) => Equals(this, value, comparisonType);
    public static bool Equals(string a, string b) => a == b;

    public static bool Equals(string a, string b, StringComparison comparisonType) =>
        IgnoresCase(comparisonType) ? Compare(a, b, true) == 0 : a == b;

    public int GetHashCode(StringComparison comparisonType) =>
        Native.ValueHash(IgnoresCase(comparisonType) ? ToUpper() : this);

    public int CompareTo(string strB) => Compare(this, strB);

    public int CompareTo(object value) =>
        value is null or string ? CompareTo((string)value) : throw NumberErrors.NotOfType("String");

    // Every sort of strings comes here, so this has a loop of its own, which needs none of Unicode.cs's tables.
    public static int Compare(string strA, string strB)
    {
        if (strA == null || strB == null) return strA != null ? 1 : strB != null ? -1 : 0;
        for (int i = 0; i < strA.Length && i < strB.Length; i++)
            if (strA[i] != strB[i]) return strA[i] - strB[i];
        return strA.Length - strB.Length;
    }

    public static int Compare(string strA, string strB, StringComparison comparisonType) =>
        comparisonType == StringComparison.Ordinal
            ? CompareOrdinal(strA, strB)
            : Compare(strA, strB, IgnoresCase(comparisonType));

    public static int Compare(string strA, string strB, bool ignoreCase) =>
        ignoreCase && strA != null && strB != null
            ? CompareIgnoringCase(strA, 0, strA.Length, strB, 0, strB.Length)
            : Compare(strA, strB);

    public static int Compare(string strA, int indexA, string strB, int indexB, int length) =>
        Compare(strA, indexA, strB, indexB, length, false);

    public static int Compare(string strA, int indexA, string strB, int indexB, int length, bool ignoreCase) =>
        Compare(AtMost(strA, indexA, length), AtMost(strB, indexB, length), ignoreCase);

    public static int Compare(
        string strA, int indexA, string strB, int indexB, int length, StringComparison comparisonType) =>
        Compare(strA, indexA, strB, indexB, length, IgnoresCase(comparisonType));

    public static int CompareOrdinal(string strA, int indexA, string strB, int indexB, int length) =>
        Compare(strA, indexA, strB, indexB, length, false);

    // Only the sign of a comparison is promised, but programs print the number. Where the shorter string ends within
    // the first two characters, or after an odd number of them, .NET subtracts as if a '\0' came next.
    public static int CompareOrdinal(string strA, string strB)
    {
        int order = Compare(strA, strB);
        if (order == 0 || strA == null || strB == null) return order;
        string shorter = order < 0 ? strA : strB, longer = order < 0 ? strB : strA;
        int end = shorter.Length;
        if ((end > 0 && end % 2 == 0) || !longer.StartsWith(shorter) || longer[end] == 0) return order;
        return order < 0 ? -longer[end] : longer[end];
    }

    static string AtMost(string text, int index, int length) =>
        text?.Substring(index, Math.Min(length, text.Length - index));

    // The difference of the first characters that differ, or else of the lengths.
    static int CompareIgnoringCase(string a, int startA, int lengthA, string b, int startB, int lengthB)
    {
        int shared = lengthA < lengthB ? lengthA : lengthB;
        for (int i = 0; i < shared; i++)
        {
            char x = a[startA + i], y = b[startB + i];
            if (x == y) continue;
            int difference = char.ToUpper(x) - char.ToUpper(y);
            if (difference != 0) return difference;
        }
        return lengthA - lengthB;
    }
}

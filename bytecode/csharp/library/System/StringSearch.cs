// StringSearch.cs: the members of string that look for a character or a substring, also to replace it or split at it.
namespace System;

[Flags] public enum StringSplitOptions { None = 0, RemoveEmptyEntries = 1, TrimEntries = 2 }

public sealed partial class String
{
    public bool Contains(char value) => IndexOf(value) >= 0;
    public bool Contains(string value) => IndexOf(value) >= 0;
    public bool Contains(char value, StringComparison comparisonType) => IndexOf(value, comparisonType) >= 0;
    public bool Contains(string value, StringComparison comparisonType) => IndexOf(value, comparisonType) >= 0;

    public bool StartsWith(char value) => Length > 0 && this[0] == value;
    public bool StartsWith(string value) => HasAt(0, Required(value));
    public bool EndsWith(char value) => Length > 0 && this[Length - 1] == value;
    public bool EndsWith(string value) => HasAt(Length - Required(value).Length, value);

    public bool StartsWith(string value, StringComparison comparisonType) =>
        Equals(Substring(0, Math.Min(Required(value).Length, Length)), value, comparisonType);

    public bool EndsWith(string value, StringComparison comparisonType) =>
        Equals(Substring(Math.Max(Length - Required(value).Length, 0)), value, comparisonType);

    static string Required(string value) => value ?? throw new ArgumentNullException("value");

    bool HasAt(int index, string value)
    {
        int length = value.Length, matched = 0;
        if (index < 0 || length > Length - index) return false;
        while (matched < length && this[index + matched] == value[matched]) matched++;
        return matched == length;
    }

    bool HasAtIgnoringCase(int index, string value) =>
        CompareIgnoringCase(this, index, value.Length, value, 0, value.Length) == 0;

    public int IndexOf(char value) => IndexOf(value, 0, Length);
    public int IndexOf(char value, int startIndex) => IndexOf(value, startIndex, Length - startIndex);
    public int IndexOf(char value, StringComparison comparisonType) => IndexOf("" + value, comparisonType);

    public int IndexOf(char value, int startIndex, int count)
    {
        Strings.CheckRange(startIndex, count, Length);
        for (int i = startIndex, end = startIndex + count; i < end; i++)
            if (this[i] == value) return i;
        return -1;
    }

    public int IndexOf(string value) => IndexOf(value, 0, Length);
    public int IndexOf(string value, int startIndex) => IndexOf(value, startIndex, Length - startIndex);
    public int IndexOf(string value, StringComparison comparisonType) => IndexOf(value, 0, Length, comparisonType);

    public int IndexOf(string value, int startIndex, StringComparison comparisonType) =>
        IndexOf(value, startIndex, Length - startIndex, comparisonType);

    public int IndexOf(string value, int startIndex, int count)
    {
        int last = startIndex + count - Required(value).Length;
        Strings.CheckRange(startIndex, count, Length);
        if (value.Length == 0) return startIndex;
        char first = value[0];
        for (int i = startIndex; i <= last; i++)
            if (this[i] == first && HasAt(i, value)) return i;
        return -1;
    }

    public int IndexOf(string value, int startIndex, int count, StringComparison comparisonType)
    {
        int last = startIndex + count - Required(value).Length;
        if (!IgnoresCase(comparisonType)) return IndexOf(value, startIndex, count);
        Strings.CheckRange(startIndex, count, Length);
        for (int i = startIndex; i <= last; i++)
            if (HasAtIgnoringCase(i, value)) return i;
        return -1;
    }

    public int IndexOfAny(char[] anyOf) => IndexOfAny(anyOf, 0, Length);
    public int IndexOfAny(char[] anyOf, int startIndex) => IndexOfAny(anyOf, startIndex, Length - startIndex);

    public int IndexOfAny(char[] anyOf, int startIndex, int count)
    {
        if (anyOf == null) throw new ArgumentNullException("anyOf");
        Strings.CheckRange(startIndex, count, Length);
        for (int i = startIndex; anyOf.Length > 0 && i < startIndex + count; i++)
            if (IsIn(anyOf, this[i])) return i;
        return -1;
    }

    // A backward search begins at startIndex, and looks at `count` characters from there towards the front.
    public int LastIndexOf(char value) => LastIndexOf(value, Length - 1);
    public int LastIndexOf(char value, int startIndex) => LastIndexOf(value, startIndex, startIndex + 1);
    public int LastIndexOf(char value, int startIndex, int count) => LastIndexOfAny(new[] { value }, startIndex, count);
    public int LastIndexOfAny(char[] anyOf) => LastIndexOfAny(anyOf, Length - 1);
    public int LastIndexOfAny(char[] anyOf, int startIndex) => LastIndexOfAny(anyOf, startIndex, startIndex + 1);

    public int LastIndexOfAny(char[] anyOf, int startIndex, int count)
    {
        if (anyOf == null) throw new ArgumentNullException("anyOf");
        if (Length == 0) return -1;
        if (startIndex < 0 || startIndex >= Length) throw new ArgumentOutOfRangeException("startIndex");
        if (count < 0 || count > startIndex + 1) throw new ArgumentOutOfRangeException("count");
        for (int i = startIndex; anyOf.Length > 0 && i > startIndex - count; i--)
            if (IsIn(anyOf, this[i])) return i;
        return -1;
    }

    public int LastIndexOf(string value) => LastIndexOf(value, Length - 1);
    public int LastIndexOf(string value, int startIndex) => LastIndexOf(value, startIndex, startIndex + 1);

    public int LastIndexOf(string value, int startIndex, int count) =>
        LastIndexOf(value, startIndex, count, StringComparison.Ordinal);

    public int LastIndexOf(string value, StringComparison comparisonType) =>
        LastIndexOf(value, Length - 1, Length, comparisonType);

    public int LastIndexOf(string value, int startIndex, StringComparison comparisonType) =>
        LastIndexOf(value, startIndex, startIndex + 1, comparisonType);

    public int LastIndexOf(string value, int startIndex, int count, StringComparison comparisonType)
    {
        int length = Required(value).Length;
        bool ignoresCase = IgnoresCase(comparisonType);
        if (Length == 0 && (startIndex == -1 || startIndex == 0)) return length == 0 ? 0 : -1;
        if (startIndex < 0 || startIndex > Length) throw new ArgumentOutOfRangeException("startIndex");
        if (startIndex == Length && count > 0) count--; // The search may begin just past the end.
        int end = Math.Min(startIndex + 1, Length);
        if (count < 0 || count > end) throw new ArgumentOutOfRangeException("count");
        for (int i = end - length; i >= end - count; i--)
            if (ignoresCase ? HasAtIgnoringCase(i, value) : HasAt(i, value)) return i;
        return -1;
    }

    public string Replace(char oldChar, char newChar)
    {
        int first = oldChar == newChar ? -1 : IndexOf(oldChar);
        if (first < 0) return this;
        char[] chars = ToCharArray();
        for (int i = first; i < chars.Length; i++)
            if (chars[i] == oldChar) chars[i] = newChar;
        return New(chars);
    }

    public string Replace(string oldValue, string newValue) => Replaced(this, oldValue, newValue);

    public string Replace(string oldValue, string newValue, StringComparison comparisonType) =>
        IgnoresCase(comparisonType) ? Replaced(ToUpper(), oldValue?.ToUpper(), newValue) : Replace(oldValue, newValue);

    public string ReplaceLineEndings(string replacementText = "\n") =>
        Join(replacementText ?? throw new ArgumentNullException("replacementText"),
             Split(new[] { "\r\n", "\r", "\n", "\f", "\u0085", "\u2028", "\u2029" }, StringSplitOptions.None));

    // Looks for oldValue in `searched`, which is this string or its upper case, and replaces the same places in this one.
    string Replaced(string searched, string oldValue, string newValue)
    {
        ArgumentException.ThrowIfNullOrEmpty(oldValue, "oldValue");
        int start = 0, found = searched.IndexOf(oldValue);
        if (found < 0) return this;
        var text = new StringBuilder(Length);
        for (; found >= 0; found = searched.IndexOf(oldValue, start))
        {
            text.Append(Substring(start, found - start)).Append(newValue);
            start = found + oldValue.Length;
        }
        return text.Append(Substring(start)).ToString();
    }

    public string[] Split(params char[] separator) => Split(separator, int.MaxValue);
    public string[] Split(char[] separator, int count) => Split(separator, count, StringSplitOptions.None);
    public string[] Split(char[] separator, StringSplitOptions options) => Split(separator, int.MaxValue, options);
    public string[] Split(string[] separator, StringSplitOptions options) => Split(separator, int.MaxValue, options);

    public string[] Split(char[] separator, int count, StringSplitOptions options) =>
        Pieces(separator, null, count, options);

    public string[] Split(string[] separator, int count, StringSplitOptions options) =>
        Pieces(null, separator == null || separator.Length == 0 ? null : separator, count, options);

    public string[] Split(char separator, StringSplitOptions options = StringSplitOptions.None) =>
        Split(separator, int.MaxValue, options);

    public string[] Split(char separator, int count, StringSplitOptions options = StringSplitOptions.None) =>
        Pieces(new[] { separator }, null, count, options);

    public string[] Split(string separator, StringSplitOptions options = StringSplitOptions.None) =>
        Split(separator, int.MaxValue, options);

    public string[] Split(string separator, int count, StringSplitOptions options = StringSplitOptions.None) =>
        Pieces(null, new[] { separator }, count, options);

    // Splits at any of `strings`, or if that is null, at any of `chars`. The last of `count` pieces takes the rest.
    string[] Pieces(char[] chars, string[] strings, int count, StringSplitOptions options)
    {
        if (count < 0) throw new ArgumentOutOfRangeException("count");
        if ((int)options < 0 || (int)options > 3) throw new ArgumentException("The options are not valid.", "options");
        bool trims = (options & StringSplitOptions.TrimEntries) != 0;
        bool keepsEmpty = (options & StringSplitOptions.RemoveEmptyEntries) == 0;
        var pieces = new List<string>();
        int start = 0, at = 0;
        while (count > 1 && at < Length)
        {
            int width = strings != null ? SeparatorLength(at, strings) : IsIn(chars, this[at]) ? 1 : 0;
            if (width == 0)
            {
                at++;
                continue;
            }
            string piece = trims ? Substring(start, at - start).Trim() : Substring(start, at - start);
            if (keepsEmpty || piece.Length > 0)
            {
                if (pieces.Count == count - 1) break;
                pieces.Add(piece);
            }
            start = at += width;
        }
        string rest = trims ? Substring(start).Trim() : Substring(start);
        if (count > 0 && (keepsEmpty || rest.Length > 0)) pieces.Add(rest);
        return pieces.ToArray();
    }

    // The length of the first separator that is at the index, or 0 if none is.
    int SeparatorLength(int index, string[] separators)
    {
        foreach (string separator in separators)
            if (!IsNullOrEmpty(separator) && HasAt(index, separator)) return separator.Length;
        return 0;
    }
}

// String.cs: making, cutting and joining strings. StringSearch.cs and StringComparison.cs have the other members.
//
// A program can lock a string, so it matters which object a method returns. As in .NET, a method that changes
// nothing returns the same object, and an empty result is the literal "".
namespace System;

public sealed partial class String : IEnumerable<char>, IComparable, IComparable<string>, IEquatable<string>
{
    public static readonly string Empty = "";

    // The table for Intern. It has a class of its own so that only a program that calls Intern makes it.
    static class Pool
    {
        internal static readonly Dictionary<string, string> Interned = new();
    }

    // These three stand in for constructors, since a string cannot be allocated first and filled in later.
    [Constructor] public static string New(char[] value) => value == null ? "" : New(value, 0, value.Length);

    [Constructor] public static string New(char[] value, int startIndex, int length)
    {
        if (value == null) throw new ArgumentNullException("value");
        Strings.CheckRange(startIndex, length, value.Length, "length");
        if (length == 0) return "";
        if (!Native.IsExplored()) return Native.NewString(value, startIndex, length);
        // `syncvm explore` records the elements that MoveElements reads, but not those that NewString does. So they are
        // copied first, and a race on the array is seen.
        var own = new char[length];
        Native.MoveElements(value, startIndex, own, 0, length);
        return Native.NewString(own, 0, length);
    }

    [Constructor] public static string New(char c, int count)
    {
        if (count < 0) throw new ArgumentOutOfRangeException("count");
        string run = "" + c;
        while (run.Length <= count / 2) run += run;
        return count == 0 ? "" : run + run.Substring(0, count - run.Length);
    }

    public extern int Length { [Instruction("call", Native.Length)] get; }
    public extern char this[int index] { [Instruction("call", Native.CharAt)] get; }

    public IEnumerator<char> GetEnumerator()
    {
        for (int i = 0; i < Length; i++) yield return this[i];
    }

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public static bool IsNullOrEmpty(string value) => value == null || value.Length == 0;

    public static bool IsNullOrWhiteSpace(string value)
    {
        for (int i = 0; value != null && i < value.Length; i++)
            if (!char.IsWhiteSpace(value[i])) return false;
        return true;
    }

    // These two return the one shared object for this text. That is the literal, if the program has an equal one.
    // If there is none yet, IsInterned returns null, and Intern makes `str` the shared one.
    public static string IsInterned(string str)
    {
        if (str == null) throw new ArgumentNullException("str");
        lock (Pool.Interned) return Pool.Interned.TryGetValue(str, out string known) ? known : Native.FindLiteral(str);
    }

    public static string Intern(string str)
    {
        if (str == null) throw new ArgumentNullException("str");
        lock (Pool.Interned)
        {
            if (Pool.Interned.TryGetValue(str, out string known)) return known;
            return Pool.Interned[str] = Native.FindLiteral(str) ?? str;
        }
    }

    public object Clone() => this;
    public static string Copy(string str) => New((str ?? throw new ArgumentNullException("str")).ToCharArray());

    public char[] ToCharArray()
    {
        var chars = new char[Length];
        Native.CopyChars(this, chars, 0);
        return chars;
    }

    public char[] ToCharArray(int startIndex, int length) => Substring(startIndex, length).ToCharArray();

    public void CopyTo(int sourceIndex, char[] destination, int destinationIndex, int count)
    {
        if (destination == null) throw new ArgumentNullException("destination");
        Strings.CheckRange(sourceIndex, count, Length, count < 0 ? "count" : "sourceIndex", "sourceIndex");
        string part = Substring(sourceIndex, count);
        // `syncvm explore` records the elements that MoveElements writes, but not those that CopyChars does. If they
        // do not fit, CopyChars throws.
        bool fits = destinationIndex >= 0 && destinationIndex <= destination.Length - count;
        if (Native.IsExplored() && fits) Native.MoveElements(part.ToCharArray(), 0, destination, destinationIndex, count);
        else Native.CopyChars(part, destination, destinationIndex);
    }

    public string Substring(int startIndex) => Substring(startIndex, Length - startIndex);

    public string Substring(int startIndex, int length)
    {
        if (startIndex == 0 && length == Length) return this;
        Strings.CheckRange(startIndex, length, Length, "length");
        return length == 0 ? "" : Native.Substring(this, startIndex, length);
    }

    public string Insert(int startIndex, string value)
    {
        if (value == null) throw new ArgumentNullException("value");
        string after = Substring(startIndex);
        return value.Length == 0 ? this : Substring(0, startIndex) + value + after;
    }

    public string Remove(int startIndex) => Remove(startIndex, Length - startIndex);

    public string Remove(int startIndex, int count)
    {
        Strings.CheckRange(startIndex, count, Length);
        return count == 0 ? this : Substring(0, startIndex) + Substring(startIndex + count);
    }

    public string PadLeft(int totalWidth) => PadLeft(totalWidth, ' ');
    public string PadLeft(int totalWidth, char paddingChar) => Padding(totalWidth, paddingChar) + this;
    public string PadRight(int totalWidth) => PadRight(totalWidth, ' ');
    public string PadRight(int totalWidth, char paddingChar) => this + Padding(totalWidth, paddingChar);

    string Padding(int totalWidth, char c)
    {
        if (totalWidth < 0) throw new ArgumentOutOfRangeException("totalWidth");
        return totalWidth > Length ? New(c, totalWidth - Length) : "";
    }

    public string Trim() => Trimmed(null, true, true);
    public string Trim(char trimChar) => Trimmed(new[] { trimChar }, true, true);
    public string Trim(params char[] trimChars) => Trimmed(trimChars, true, true);
    public string TrimStart() => Trimmed(null, true, false);
    public string TrimStart(char trimChar) => Trimmed(new[] { trimChar }, true, false);
    public string TrimStart(params char[] trimChars) => Trimmed(trimChars, true, false);
    public string TrimEnd() => Trimmed(null, false, true);
    public string TrimEnd(char trimChar) => Trimmed(new[] { trimChar }, false, true);
    public string TrimEnd(params char[] trimChars) => Trimmed(trimChars, false, true);

    string Trimmed(char[] set, bool atStart, bool atEnd)
    {
        int start = 0, end = Length;
        while (atStart && start < end && IsIn(set, this[start])) start++;
        while (atEnd && start < end && IsIn(set, this[end - 1])) end--;
        return Substring(start, end - start);
    }

    // A null or empty set stands for white space.
    static bool IsIn(char[] set, char c)
    {
        if (set == null || set.Length == 0) return char.IsWhiteSpace(c);
        foreach (char member in set)
            if (member == c) return true;
        return false;
    }

    public string ToUpper() => InCase(true);
    public string ToUpperInvariant() => InCase(true);
    public string ToLower() => InCase(false);
    public string ToLowerInvariant() => InCase(false);

    string InCase(bool isUpper)
    {
        char[] changed = null;
        for (int i = 0; i < Length; i++)
        {
            char c = this[i], mapped = isUpper ? char.ToUpper(c) : char.ToLower(c);
            if (mapped == c) continue;
            changed ??= ToCharArray();
            changed[i] = mapped;
        }
        return changed == null ? this : New(changed);
    }

    public static string Format(string format, object arg0) => CompositeFormatter.Expand(format, new[] { arg0 });
    public static string Format(string format, object arg0, object arg1) => Format(format, new[] { arg0, arg1 });
    public static string Format(string format, params object[] args) => CompositeFormatter.Expand(format, args);

    public static string Format(IFormatProvider provider, string format, params object[] args) => Format(format, args);

    public static string Format(string format, object arg0, object arg1, object arg2) =>
        Format(format, new[] { arg0, arg1, arg2 });

    public static string Concat(string str0, string str1) => str0 + str1;
    public static string Concat(string str0, string str1, string str2) => str0 + str1 + str2;
    public static string Concat(string str0, string str1, string str2, string str3) => str0 + str1 + str2 + str3;
    public static string Concat(object arg0) => Strings.Of(arg0) ?? "";
    public static string Concat(object arg0, object arg1) => Strings.Of(arg0) + Strings.Of(arg1);
    public static string Concat(object arg0, object arg1, object arg2) => Concat(arg0, arg1) + Strings.Of(arg2);
    public static string Concat(params string[] values) => Join("", values);
    public static string Concat(params object[] args) => Join("", args);
    public static string Concat(IEnumerable<string> values) => Join<string>("", values);
    public static string Concat<T>(IEnumerable<T> values) => Join<T>("", values);

    public static string Join(char separator, params string[] value) => Join("" + separator, value);
    public static string Join(char separator, params object[] values) => Join("" + separator, values);
    public static string Join<T>(char separator, IEnumerable<T> values) => Join<T>("" + separator, values);
    public static string Join(string separator, params object[] values) => Join<object>(separator, values);
    public static string Join(string separator, IEnumerable<string> values) => Join<string>(separator, values);
    public static string Join(string separator, params string[] value) => Join(separator, value, 0, value?.Length ?? 0);

    public static string Join(char separator, string[] value, int startIndex, int count) =>
        Join("" + separator, value, startIndex, count);

    public static string Join(string separator, string[] value, int startIndex, int count)
    {
        if (value == null) throw new ArgumentNullException("value");
        Strings.CheckRange(startIndex, count, value.Length);
        if (count == 1) return value[startIndex] ?? "";
        var text = new StringBuilder();
        for (int i = 0; i < count; i++) text.Append(i > 0 ? separator : null).Append(value[startIndex + i]);
        return text.ToString();
    }

    public static string Join<T>(string separator, IEnumerable<T> values)
    {
        if (values == null) throw new ArgumentNullException("values");
        using IEnumerator<T> each = values.GetEnumerator();
        if (!each.MoveNext()) return "";
        string first = Strings.Of(each.Current);
        if (!each.MoveNext()) return first ?? "";
        var text = new StringBuilder(first);
        do text.Append(separator).Append(Strings.Of(each.Current));
        while (each.MoveNext());
        return text.ToString();
    }
}

// String.cs: the members of string, and the helpers that format values as text.
namespace System;

public sealed class String
{
    public static readonly string Empty = "";

    // The table for Intern. It has a class of its own so that only a program that calls Intern makes
    // it.
    static class Pool
    {
        internal static readonly Dictionary<string, string> Interned = new();
    }

    // These three stand in for constructors, since a string cannot be allocated first and filled in
    // later.
    [Constructor] public static string New(char[] value) => value == null ? "" : Join("", value);

    [Constructor] public static string New(char[] value, int startIndex, int length)
    {
        if (value == null) throw new ArgumentNullException("value");
        if (startIndex < 0 || length < 0 || startIndex > value.Length - length) throw new ArgumentOutOfRangeException("startIndex");
        var part = new char[length];
        for (int i = 0; i < length; i++) part[i] = value[startIndex + i];
        return New(part);
    }

    [Constructor] public static string New(char c, int count)
    {
        if (count < 0) throw new ArgumentOutOfRangeException("count");
        string run = "" + c;
        while (run.Length < count) run += run;
        return run.Substring(0, count);
    }

    public extern int Length { [Instruction("call", Native.Length)] get; }
    public extern char this[int index] { [Instruction("call", Native.CharAt)] get; }

    public string Substring(int start) => Substring(start, Length - start);

    public string Substring(int start, int length)
    {
        if (start == 0 && length == Length) return this;
        string part = Native.Substring(this, start, length);
        return length == 0 ? "" : part;
    }

    public bool Contains(char c) => Contains("" + c);

    public bool Contains(string part)
    {
        if (part == null) throw new ArgumentNullException("value");
        for (int start = 0; start + part.Length <= Length; start++)
        {
            int matched = 0;
            while (matched < part.Length && this[start + matched] == part[matched]) matched++;
            if (matched == part.Length) return true;
        }
        return false;
    }

    public static bool IsNullOrEmpty(string text) => text == null || text.Length == 0;

    // Returns the one shared object for this text. That is the literal, if the program has an equal
    // one.
    public static string Intern(string text)
    {
        if (text == null) throw new ArgumentNullException("str");
        lock (Pool.Interned)
        {
            if (Pool.Interned.TryGetValue(text, out string known)) return known;
            return Pool.Interned[text] = Native.FindLiteral(text) ?? text;
        }
    }

    [CompositeFormat] public static string Format(string format, params object[] values) => Text.Composite(format, values);

    [ListsItems] public static string Join(string separator, params object[] values) => Join<object>(separator, values);
    [ListsItems] public static string Join(char separator, params object[] values) => Join<object>("" + separator, values);
    public static string Join<T>(char separator, T[] values) => Join("" + separator, values);
    public static string Join<T>(char separator, Sequence<T> values) => Join("" + separator, values);

    public static string Join(string separator, string[] value, int startIndex, int count)
    {
        if (value == null) throw new ArgumentNullException("value");
        if (startIndex < 0 || count < 0 || startIndex > value.Length - count) throw new ArgumentOutOfRangeException("startIndex");
        return Text.Joined(separator, value, startIndex, count);
    }

    public static string Join<T>(string separator, T[] values)
    {
        if (values == null) throw new ArgumentNullException("values");
        var parts = new string[values.Length];
        for (int i = 0; i < parts.Length; i++) parts[i] = Text.Of(values[i]);
        return Text.Joined(separator, parts, 0, parts.Length);
    }

    public static string Join<T>(string separator, Sequence<T> values)
    {
        if (values == null) throw new ArgumentNullException("values");
        var parts = new List<string>();
        foreach (T value in values) parts.Add(Text.Of(value));
        return Text.Joined(separator, parts.Items, 0, parts.Count);
    }
}

// Formatting helpers. The compiler calls them for +, for $"...", and to show a value at a prompt.
internal static class Text
{
    internal static string Of(object value) => value?.ToString();

    // Joins each half and then the two results, so that a character is copied about log2(count) times.
    internal static string Joined(string separator, string[] parts, int start, int count)
    {
        if (count <= 1) return count == 0 ? "" : parts[start] ?? "";
        return Joined(separator, parts, start, count / 2) + separator + Joined(separator, parts, start + count / 2, count - count / 2);
    }

    internal static string Trimmed(string text)
    {
        if (text == null) throw new ArgumentNullException("s");
        int start = 0, end = text.Length;
        while (start < end && IsSpace(text[start])) start++;
        while (start < end && IsSpace(text[end - 1])) end--;
        return text.Substring(start, end - start);
    }

    static bool IsSpace(char c) => c == ' ' || (c >= '\t' && c <= '\r');

    // Pads with spaces on the left, or on the right if `width` is negative.
    internal static string Padded(string text, int width)
    {
        int missing = Math.Abs(width) - text.Length;
        if (missing <= 0) return text;
        return width < 0 ? text + new string(' ', missing) : new string(' ', missing) + text;
    }

    // Applies a format such as "N2". Only numbers and enums have formats; any other value ignores it.
    internal static string Formatted(object value, string format)
    {
        if (format == null || format == "") return Of(value);
        if (value is int || value is long || value is double) return Native.Format(value, format);
        if (value is not Enum e) return Of(value);
        if (format == "D" || format == "d") return "" + e.Value;
        if (format == "X" || format == "x") return Native.Format(e.Value, "X8");
        return format == "F" || format == "f" ? Of(e) : throw new FormatException("An enum has the formats D, F and X.");
    }

    // Expands a composite format such as "{0} of {1,5:N2}". "{{" and "}}" stand for single braces.
    internal static string Composite(string format, object[] values)
    {
        if (format == null || values == null) throw new ArgumentNullException(format == null ? "format" : "args");
        string text = "";
        int start = 0, at = 0;
        while (at < format.Length)
        {
            char c = format[at++];
            if (c != '{' && c != '}') continue;
            text += format.Substring(start, at - 1 - start);
            if (Peek(format, at) == c) text += format[at++];
            else if (c == '{') text += Hole(format, ref at, values);
            else throw BadFormat(format);
            start = at;
        }
        return text + format.Substring(start);
    }

    // Reads one format item, `{index[,width][:format]}`, and returns its text. `at` starts just after
    // the opening brace, and ends just after the closing one.
    static string Hole(string format, ref int at, object[] values)
    {
        int index = Number(format, ref at), width = 0;
        if (Peek(format, at) == ',')
        {
            do at++; while (Peek(format, at) == ' ');
            bool isLeft = Peek(format, at) == '-';
            if (isLeft) at++;
            width = Number(format, ref at) * (isLeft ? -1 : 1);
        }
        int start = at + 1;
        if (Peek(format, at) == ':')
            while (at < format.Length && format[at] != '{' && format[at] != '}') at++;
        if (Peek(format, at++) != '}' || index >= values.Length) throw BadFormat(format);
        return Padded(Formatted(values[index], at > start ? format.Substring(start, at - 1 - start) : null) ?? "", width);
    }

    static int Number(string format, ref int at)
    {
        int start = at, number = 0;
        for (; Peek(format, at) >= '0' && Peek(format, at) <= '9' && number < 1000000; at++) number = number * 10 + (format[at] - '0');
        if (at == start) throw BadFormat(format);
        while (Peek(format, at) == ' ') at++;
        return number;
    }

    static char Peek(string format, int at) => at < format.Length ? format[at] : '\0';
    static Exception BadFormat(string format) => new FormatException("'" + format + "' is no valid format for these values.");

    // Prints the value of an expression that was typed at a prompt.
    internal static void Display(object value) =>
        Console.WriteLine(value == null ? "null" : value is string ? "\"" + value + "\"" : value is char ? "'" + value + "'" : Of(value));
}

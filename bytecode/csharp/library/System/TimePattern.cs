// TimePattern.cs: cutting a custom format of a date or a duration, such as "HH:mm 'sharp'", into its parts.
//
// A part is a run of one character, such as "HH", or else literal text: what is in quotes, or follows a backslash.
// A % makes the next character a run of its own.
namespace System;

internal sealed class TimePattern
{
    readonly string pattern;
    int at;

    // The current part.
    internal char Symbol;
    internal int Count;
    internal string Literal; // Null if the part is a run.

    internal TimePattern(string pattern) { this.pattern = pattern; }

    internal static Exception Invalid() => new FormatException("Input string was not in a correct format.");

    internal char NextSymbol => Strings.Peek(pattern, at);

    internal bool MoveNext()
    {
        if (at == pattern.Length) return false;
        Symbol = Take();
        Count = 1;
        Literal = null;
        if (Symbol == '\\') Literal = "" + Take();
        else if (Symbol == '\'' || Symbol == '"') Literal = TakeQuoted();
        else if (Symbol != '%')
            for (; at < pattern.Length && pattern[at] == Symbol; at++) Count++;
        else if ((Symbol = Take()) is '%' or '\\' or '\'' or '"') throw Invalid();
        return true;
    }

    char Take() => at < pattern.Length ? pattern[at++] : throw Invalid();

    string TakeQuoted()
    {
        var text = new StringBuilder();
        for (char c = Take(); c != Symbol; c = Take()) text.Append(c == '\\' ? Take() : c);
        return text.ToString();
    }

    // For a run of f or F: the first digits of the fraction of a second. F leaves off zeroes at the end.
    internal string Fraction(long ticks)
    {
        if (Count > 7) throw Invalid();
        string digits = Strings.ZeroPadded(Math.Abs(ticks % TimeSpan.TicksPerSecond), 7).Substring(0, Count);
        return Symbol == 'F' ? digits.TrimEnd('0') : digits;
    }

    // The reverse: the digits after a second's decimal point, to the nearest tick. A tick is the seventh digit.
    internal static long TicksOfFraction(string digits) => (int.Parse(digits.PadRight(8, '0').Substring(0, 8)) + 5) / 10;
}

// Char.cs: the members of char, which is one UTF-16 unit. ASCII is answered at once, and the rest by Unicode.cs.
namespace System;

public readonly struct Char : IComparable, IComparable<char>, IEquatable<char>
{
    public const char MinValue = (char)0, MaxValue = (char)0xFFFF;

    public override string ToString() => ToString(this);
    public static string ToString(char c) => "" + c;
    public override int GetHashCode() => this | (this << 16);
    public override bool Equals(object obj) => obj is char other && this == other;
    public bool Equals(char obj) => this == obj;
    public int CompareTo(char value) => this - value;

    public int CompareTo(object value) =>
        value == null ? 1 : value is char other ? this - other : throw NumberErrors.NotOfType("Char");

    public static char Parse(string s)
    {
        if (s == null) throw new ArgumentNullException("s");
        return s.Length == 1 ? s[0] : throw new FormatException("String must be exactly one character long.");
    }

    public static bool TryParse(string s, out char result)
    {
        bool isOne = s != null && s.Length == 1;
        result = isOne ? s[0] : '\0';
        return isOne;
    }

    public static bool IsBetween(char c, char minInclusive, char maxInclusive) =>
        (uint)(c - minInclusive) <= (uint)(maxInclusive - minInclusive);

    public static bool IsAscii(char c) => c < 128;
    public static bool IsAsciiDigit(char c) => c >= '0' && c <= '9';
    public static bool IsAsciiLetterUpper(char c) => c >= 'A' && c <= 'Z';
    public static bool IsAsciiLetterLower(char c) => c >= 'a' && c <= 'z';
    public static bool IsAsciiLetter(char c) => (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    public static bool IsAsciiLetterOrDigit(char c) => IsAsciiLetter(c) || IsAsciiDigit(c);
    public static bool IsAsciiHexDigit(char c) => IsAsciiDigit(c) || (c >= 'a' && c <= 'f') || (c >= 'A' && c <= 'F');

    public static bool IsLetter(char c) =>
        c < 128 ? IsAsciiLetter(c) : Unicode.ClassOf(c) is Unicode.Upper or Unicode.Lower or Unicode.OtherLetter;

    public static bool IsUpper(char c) => c < 128 ? c >= 'A' && c <= 'Z' : Unicode.ClassOf(c) == Unicode.Upper;
    public static bool IsLower(char c) => c < 128 ? c >= 'a' && c <= 'z' : Unicode.ClassOf(c) == Unicode.Lower;
    public static bool IsDigit(char c) => c < 128 ? c >= '0' && c <= '9' : Unicode.ClassOf(c) == Unicode.Digit;
    public static bool IsLetterOrDigit(char c) => IsLetter(c) || IsDigit(c);
    public static bool IsNumber(char c) => IsDigit(c) || (c >= 128 && Unicode.ClassOf(c) == Unicode.OtherNumber);
    public static bool IsPunctuation(char c) => Unicode.ClassOf(c) == Unicode.Punctuation;
    public static bool IsSymbol(char c) => Unicode.ClassOf(c) == Unicode.Symbol;
    public static bool IsControl(char c) => c < ' ' || (c >= 0x7F && c <= 0x9F);
    public static bool IsWhiteSpace(char c) => c <= ' ' ? c == ' ' || (c >= 9 && c <= 13) : c == 0x85 || IsSeparator(c);

    public static bool IsSeparator(char c) =>
        c < 0x1680
            ? c == ' ' || c == 0xA0
            : (int)c is 0x1680 or (>= 0x2000 and <= 0x200A) or 0x2028 or 0x2029 or 0x202F or 0x205F or 0x3000;

    // A character beyond U+FFFF takes two units, a high surrogate and then a low one, with ten bits in each.
    public static bool IsSurrogate(char c) => c >= 0xD800 && c <= 0xDFFF;
    public static bool IsHighSurrogate(char c) => c >= 0xD800 && c <= 0xDBFF;
    public static bool IsLowSurrogate(char c) => c >= 0xDC00 && c <= 0xDFFF;

    public static bool IsSurrogatePair(char highSurrogate, char lowSurrogate) =>
        IsHighSurrogate(highSurrogate) && IsLowSurrogate(lowSurrogate);

    public static string ConvertFromUtf32(int utf32)
    {
        if (utf32 < 0 || utf32 > 0x10FFFF || (utf32 >= 0xD800 && utf32 <= 0xDFFF))
            throw new ArgumentOutOfRangeException("utf32");
        if (utf32 <= 0xFFFF) return "" + (char)utf32;
        return "" + (char)(0xD800 + ((utf32 - 0x10000) >> 10)) + (char)(0xDC00 + (utf32 & 0x3FF));
    }

    public static int ConvertToUtf32(char highSurrogate, char lowSurrogate)
    {
        if (!IsSurrogatePair(highSurrogate, lowSurrogate))
            throw new ArgumentOutOfRangeException(IsHighSurrogate(highSurrogate) ? "lowSurrogate" : "highSurrogate");
        return 0x10000 + ((highSurrogate - 0xD800) << 10) + (lowSurrogate - 0xDC00);
    }

    public static int ConvertToUtf32(string s, int index)
    {
        char first = At(s, index), second = Strings.Peek(s, index + 1);
        if (IsSurrogatePair(first, second)) return ConvertToUtf32(first, second);
        return IsSurrogate(first) ? throw new ArgumentException("A surrogate lacks its other half.", "s") : first;
    }

    public static bool IsLetter(string s, int index) => IsLetter(At(s, index));
    public static bool IsUpper(string s, int index) => IsUpper(At(s, index));
    public static bool IsLower(string s, int index) => IsLower(At(s, index));
    public static bool IsDigit(string s, int index) => IsDigit(At(s, index));
    public static bool IsLetterOrDigit(string s, int index) => IsLetterOrDigit(At(s, index));
    public static bool IsNumber(string s, int index) => IsNumber(At(s, index));
    public static bool IsPunctuation(string s, int index) => IsPunctuation(At(s, index));
    public static bool IsSymbol(string s, int index) => IsSymbol(At(s, index));
    public static bool IsSeparator(string s, int index) => IsSeparator(At(s, index));
    public static bool IsWhiteSpace(string s, int index) => IsWhiteSpace(At(s, index));
    public static bool IsControl(string s, int index) => IsControl(At(s, index));
    public static bool IsSurrogate(string s, int index) => IsSurrogate(At(s, index));
    public static bool IsHighSurrogate(string s, int index) => IsHighSurrogate(At(s, index));
    public static bool IsLowSurrogate(string s, int index) => IsLowSurrogate(At(s, index));
    public static double GetNumericValue(string s, int index) => GetNumericValue(At(s, index));

    static char At(string s, int index)
    {
        if (s == null) throw new ArgumentNullException("s");
        return index >= 0 && index < s.Length ? s[index] : throw new ArgumentOutOfRangeException("index");
    }

    // Each script's digits run from 0 to 9, so a digit's value is its distance from the start of its range.
    public static double GetNumericValue(char c)
    {
        if (!IsNumber(c)) return -1;
        if (!IsDigit(c)) throw new NotSupportedException("syncvm knows the numeric values of decimal digits only.");
        return c < 128 ? c - '0' : (c - Unicode.StartOfRange(c)) % 10;
    }

    public static char ToUpper(char c) => c >= 128 ? Unicode.ToUpper(c) : c >= 'a' && c <= 'z' ? (char)(c - 32) : c;
    public static char ToLower(char c) => c >= 128 ? Unicode.ToLower(c) : c >= 'A' && c <= 'Z' ? (char)(c + 32) : c;
    public static char ToUpperInvariant(char c) => ToUpper(c);
    public static char ToLowerInvariant(char c) => ToLower(c);
}

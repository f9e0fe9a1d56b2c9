// ConvertBytes.cs: bytes as text. Hexadecimal has a digit for every four bits, and base 64 has one for every six.
namespace System;

public static partial class Convert
{
    const string Base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const string HexDigits = "0123456789ABCDEF";

    public static string ToHexString(byte[] inArray) => ToDigits(inArray, HexDigits, 4);
    public static string ToHexStringLower(byte[] inArray) => ToHexString(inArray).ToLower();

    public static byte[] FromHexString(string s)
    {
        Require.NotNull(s, "s");
        return s.Length % 2 == 0 ? FromDigits(s.ToUpper(), HexDigits, 4) : throw BadDigits();
    }

    // Base 64 is padded with '=' to a multiple of four characters.
    public static string ToBase64String(byte[] inArray)
    {
        string digits = ToDigits(inArray, Base64Digits, 6);
        return digits.PadRight((digits.Length + 3) / 4 * 4, '=');
    }

    public static byte[] FromBase64String(string s)
    {
        Require.NotNull(s, "s");
        string padded = string.Concat(s.Split(' ', '\t', '\r', '\n')), digits = padded.TrimEnd('=');
        if (padded.Length % 4 != 0 || padded.Length - digits.Length > 2) throw BadDigits();
        return FromDigits(digits, Base64Digits, 6);
    }

    // In these two, the low `held` bits of `bits` have been read and not yet written.
    static string ToDigits(byte[] bytes, string alphabet, int width)
    {
        Require.NotNull(bytes, "inArray");
        var digits = new StringBuilder();
        int bits = 0, held = 0, mask = alphabet.Length - 1;
        foreach (byte next in bytes)
        {
            bits = bits << 8 | next;
            for (held += 8; held >= width; held -= width) digits.Append(alphabet[bits >> (held - width) & mask]);
        }
        if (held > 0) digits.Append(alphabet[bits << (width - held) & mask]);
        return digits.ToString();
    }

    static byte[] FromDigits(string digits, string alphabet, int width)
    {
        var bytes = new List<byte>();
        int bits = 0, held = 0;
        foreach (char digit in digits)
        {
            int value = alphabet.IndexOf(digit);
            if (value < 0) throw BadDigits();
            bits = bits << width | value;
            for (held += width; held >= 8; held -= 8) bytes.Add((byte)(bits >> (held - 8)));
        }
        return bytes.ToArray();
    }

    static Exception BadDigits() => new FormatException("The text has a wrong digit, or a wrong number of digits.");
}

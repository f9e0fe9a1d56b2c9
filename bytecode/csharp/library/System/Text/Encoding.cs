// Encoding.cs: turning text into bytes and back, as UTF-8, UTF-16 or ASCII. What cannot be converted becomes U+FFFD,
// the replacement character; or in ASCII, a question mark.
namespace System.Text;

public abstract class Encoding
{
    internal const char Replacement = '\uFFFD';

    internal Encoding() { }

    public static Encoding UTF8 => UTF8Encoding.Shared;
    public static Encoding Default => UTF8Encoding.Shared;
    public static Encoding Unicode => UnicodeEncoding.Shared;
    public static Encoding ASCII => ASCIIEncoding.Shared;

    public abstract string WebName { get; }

    internal abstract void Encode(int character, List<byte> bytes);

    // Returns the character that starts at `at`, and moves `at` past it.
    internal abstract int Decode(byte[] bytes, ref int at, int end);

    public int GetByteCount(string s) => GetBytes(s).Length;
    public byte[] GetBytes(char[] chars) => GetBytes(new string(chars ?? throw new ArgumentNullException("chars")));

    public byte[] GetBytes(string s)
    {
        if (s == null) throw new ArgumentNullException("s");
        var bytes = new List<byte>(s.Length);
        for (int i = 0; i < s.Length; i++)
        {
            char c = s[i];
            if (!char.IsSurrogate(c)) Encode(c, bytes);
            else if (char.IsSurrogatePair(c, Strings.Peek(s, i + 1))) Encode(char.ConvertToUtf32(c, s[++i]), bytes);
            else Encode(Replacement, bytes);
        }
        return bytes.ToArray();
    }

    public char[] GetChars(byte[] bytes) => GetString(bytes).ToCharArray();
    public string GetString(byte[] bytes) => GetString(bytes, 0, bytes?.Length ?? 0);

    public string GetString(byte[] bytes, int index, int count)
    {
        if (bytes == null) throw new ArgumentNullException("bytes");
        Strings.CheckRange(index, count, bytes.Length, count < 0 ? "count" : "bytes", index < 0 ? "index" : "bytes");
        var text = new StringBuilder(count);
        for (int end = index + count; index < end;)
        {
            int character = Decode(bytes, ref index, end);
            if (character <= char.MaxValue) text.Append((char)character);
            else text.Append(char.ConvertFromUtf32(character));
        }
        return text.ToString();
    }
}

public class ASCIIEncoding : Encoding
{
    internal static readonly ASCIIEncoding Shared = new();

    public override string WebName => "us-ascii";

    internal override void Encode(int character, List<byte> bytes)
    {
        if (character > char.MaxValue) bytes.Add((byte)'?'); // One for each half of the surrogate pair.
        bytes.Add((byte)(character < 128 ? character : '?'));
    }

    internal override int Decode(byte[] bytes, ref int at, int end)
    {
        int character = bytes[at++];
        return character < 128 ? character : '?';
    }
}

// The first byte says how many more follow, and each of those is 10xxxxxx, with six bits of the character.
public class UTF8Encoding : Encoding
{
    internal static readonly UTF8Encoding Shared = new();

    // The identifier is a mark at the start of a file, and syncvm writes no files.
    public UTF8Encoding(bool encoderShouldEmitUTF8Identifier = false) { }

    public override string WebName => "utf-8";

    internal override void Encode(int character, List<byte> bytes)
    {
        int more = character < 0x80 ? 0 : character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
        bytes.Add((byte)(more == 0 ? character : (0xFF80 >> more) | (character >> (6 * more))));
        while (more-- > 0) bytes.Add((byte)(0x80 | ((character >> (6 * more)) & 0x3F)));
    }

    internal override int Decode(byte[] bytes, ref int at, int end)
    {
        int first = bytes[at++];
        if (first < 0x80) return first;
        if (first < 0xC2 || first > 0xF4) return Replacement;
        int more = first < 0xE0 ? 1 : first < 0xF0 ? 2 : 3, character = first & (0x3F >> more);
        // These limits on the second byte rule out needlessly long forms, surrogates, and anything past U+10FFFF.
        int least = first == 0xE0 ? 0xA0 : first == 0xF0 ? 0x90 : 0x80;
        int most = first == 0xED ? 0x9F : first == 0xF4 ? 0x8F : 0xBF;
        for (; more > 0; more--, least = 0x80, most = 0xBF)
        {
            if (at == end || bytes[at] < least || bytes[at] > most) return Replacement;
            character = (character << 6) | (bytes[at++] & 0x3F);
        }
        return character;
    }
}

// UTF-16, with the low byte of each unit first.
public class UnicodeEncoding : Encoding
{
    internal static readonly UnicodeEncoding Shared = new();

    public override string WebName => "utf-16";

    internal override void Encode(int character, List<byte> bytes)
    {
        foreach (char unit in char.ConvertFromUtf32(character))
        {
            bytes.Add((byte)unit);
            bytes.Add((byte)(unit >> 8));
        }
    }

    internal override int Decode(byte[] bytes, ref int at, int end)
    {
        char first = UnitAt(bytes, at, end), second = UnitAt(bytes, at + 2, end);
        bool isPair = char.IsSurrogatePair(first, second);
        at += isPair ? 4 : 2;
        return isPair ? char.ConvertToUtf32(first, second) : char.IsSurrogate(first) ? Replacement : first;
    }

    static char UnitAt(byte[] bytes, int at, int end) =>
        at + 1 < end ? (char)(bytes[at] | (bytes[at + 1] << 8)) : Replacement;
}

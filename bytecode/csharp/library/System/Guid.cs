// Guid.cs: an identifier of 128 bits. NewGuid makes nearly all of them random, so two are all but certain to differ.
namespace System;

public readonly struct Guid : IComparable, IComparable<Guid>, IEquatable<Guid>, IFormattable
{
    readonly ulong high, low; // The first and the last 16 hexadecimal digits.

    Guid(ulong high, ulong low)
    {
        this.high = high;
        this.low = low;
    }

    public Guid(string g) => this = Parse(g);

    public static Guid Empty => default;

    // Six bits are fixed. They say that this is the random kind of identifier, "version 4".
    public static Guid NewGuid() => new Guid((ulong)Random.Shared.NextBits() & ~0xF000UL | 0x4000,
                                             (ulong)Random.Shared.NextBits() >> 2 | 1UL << 63);

    public override string ToString() => ToString("D");
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public string ToString(string format) => format switch
    {
        "N" or "n" => high.ToString("x16") + low.ToString("x16"),
        null or "" or "D" or "d" => ToString("N").Insert(20, "-").Insert(16, "-").Insert(12, "-").Insert(8, "-"),
        "B" or "b" => "{" + ToString() + "}",
        "P" or "p" => "(" + ToString() + ")",
        "X" or "x" => throw new NotSupportedException("syncvm has the formats N, D, B and P for a Guid."),
        _ => throw new FormatException("A Guid's format must be N, D, B, P or X."),
    };

    public static Guid Parse(string input) =>
        TryParse(input ?? throw new ArgumentNullException("input"), out Guid result)
            ? result : throw new FormatException("The text is not a Guid.");

    // Picks out the digits, and then checks that one of the formats writes them as the input does.
    public static bool TryParse(string input, out Guid result)
    {
        result = Empty;
        string text = (input ?? "").Trim().ToLower(), digits = string.Concat(text.Where(char.IsAsciiHexDigit));
        if (digits.Length != 32) return false;
        var read = new Guid(Convert.ToUInt64(digits.Substring(0, 16), 16), Convert.ToUInt64(digits.Substring(16), 16));
        if (!"NDBP".Any(format => read.ToString("" + format) == text)) return false;
        result = read;
        return true;
    }

    public int CompareTo(Guid value) => high != value.high ? high.CompareTo(value.high) : low.CompareTo(value.low);

    public int CompareTo(object value) =>
        value == null ? 1 : value is Guid other ? CompareTo(other) : throw NumberErrors.NotOfType("Guid");

    public bool Equals(Guid g) => high == g.high && low == g.low;
    public override bool Equals(object o) => o is Guid other && Equals(other);
    public override int GetHashCode() => (high ^ low).GetHashCode();
    public static bool operator ==(Guid a, Guid b) => a.Equals(b);
    public static bool operator !=(Guid a, Guid b) => !a.Equals(b);
}

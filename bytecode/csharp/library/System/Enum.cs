// Enum.cs: the names and values of enums.
//
// An enum that is not boxed is a plain number. Its box is an EnumBox<T, U>, which alone knows the enum's members. So a
// static method here makes a box of any value, called a sample, and asks that.
namespace System;

public abstract class Enum : IComparable, IFormattable
{
    internal abstract long Bits { get; } // The value, widened to a long.
    internal abstract object Number { get; } // The value as the underlying type, boxed.
    internal abstract bool IsFlags { get; }
    internal abstract string[] Names(); // These two are in the order of the values, taken as unsigned.
    internal abstract long[] Values();
    internal abstract Array TypedValues();
    internal abstract Enum With(long bits); // A box of the same enum, with another value.

    // The compiler calls this to unbox an enum, or its underlying type U. Either can be unboxed as the other.
    internal static U Unwrap<U>(object box) => box is Enum member && member.Number is U number ? number : (U)box;

    public bool HasFlag(Enum flag)
    {
        long bits = OfSameType(flag ?? throw new ArgumentNullException("flag")).Bits;
        return (Bits & bits) == bits;
    }

    public int CompareTo(object target) => target == null ? 1 : ((IComparable)Number).CompareTo(OfSameType(target).Number);

    Enum OfSameType(object other) => Native.FullTypeName(other) == Native.FullTypeName(this)
        ? (Enum)other
        : throw new ArgumentException("The value is not of the enum type '" + Native.FullTypeName(this) + "'.");

    // Printing

    public override string ToString() => Describe(IsFlags);
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public string ToString(string format) => format switch
    {
        null or "" or "G" or "g" => ToString(),
        "D" or "d" => Number.ToString(),
        "F" or "f" => Describe(true),
        "X" or "x" => ((IFormattable)Number).ToString("X" + HexDigits(Number), null),
        _ => throw new FormatException("An enum's format must be G, D, X or F."),
    };

    static int HexDigits(object number) =>
        number is int || number is uint ? 8 : number is long || number is ulong ? 16 : number is byte || number is sbyte ? 2 : 4;

    string Describe(bool asFlags) => OwnName() ?? (asFlags ? FlagNames() : null) ?? Number.ToString();

    string OwnName()
    {
        long[] values = Values();
        for (int i = 0; i < values.Length; i++)
            if (values[i] == Bits) return Names()[i];
        return null;
    }

    // Takes the largest members that fit first. Gives null if some bits have no name.
    string FlagNames()
    {
        long[] values = Values();
        string[] names = Names();
        string text = null;
        long rest = Bits;
        for (int i = values.Length - 1; i >= 0; i--)
        {
            if (values[i] == 0 || (rest & values[i]) != values[i]) continue;
            rest &= ~values[i];
            text = text == null ? names[i] : names[i] + ", " + text;
        }
        return rest == 0 ? text : null;
    }

    // Listing

    static Enum Sample<T>() where T : struct => (object)default(T) as Enum ?? throw NoEnum();
    static Enum Sample(Type enumType) => (enumType ?? throw new ArgumentNullException("enumType")).Sample ?? throw NoEnum();
    static Exception NoEnum() => new ArgumentException("Type provided must be an Enum.", "enumType");

    public static TEnum[] GetValues<TEnum>() where TEnum : struct, Enum => (TEnum[])Sample<TEnum>().TypedValues();
    public static Array GetValues(Type enumType) => Sample(enumType).TypedValues();
    public static string[] GetNames<TEnum>() where TEnum : struct, Enum => Sample<TEnum>().Names();
    public static string[] GetNames(Type enumType) => Sample(enumType).Names();
    public static string GetName<TEnum>(TEnum value) where TEnum : struct, Enum => ((Enum)value).OwnName();
    public static string GetName(Type enumType, object value) => ((Enum)ToObject(enumType, value)).OwnName();
    public static bool IsDefined<TEnum>(TEnum value) where TEnum : struct, Enum => GetName(value) != null;
    public static Type GetUnderlyingType(Type enumType) => Sample(enumType).Number.GetType();

    public static string Format(Type enumType, object value, string format) =>
        ((Enum)ToObject(enumType, value)).ToString(format ?? throw new ArgumentNullException("format"));

    public static bool IsDefined(Type enumType, object value) =>
        value is string name ? Array.IndexOf(GetNames(enumType), name) >= 0 : GetName(enumType, value) != null;

    public static object ToObject(Type enumType, object value) => Sample(enumType).With(
        value is Enum member ? member.Bits
        : value is ulong large ? (long)large
        : Convert.ToInt64(value ?? throw new ArgumentNullException("value")));

    // Parsing

    public static TEnum Parse<TEnum>(string value, bool ignoreCase = false) where TEnum : struct =>
        (TEnum)Sample<TEnum>().ReadOrThrow(value, ignoreCase);

    public static object Parse(Type enumType, string value, bool ignoreCase = false) =>
        Sample(enumType).ReadOrThrow(value, ignoreCase);

    public static bool TryParse<TEnum>(string value, out TEnum result) where TEnum : struct => TryParse(value, false, out result);
    public static bool TryParse(Type enumType, string value, out object result) => TryParse(enumType, value, false, out result);

    public static bool TryParse(Type enumType, string value, bool ignoreCase, out object result) =>
        (result = Sample(enumType).Read(value, ignoreCase)) != null;

    public static bool TryParse<TEnum>(string value, bool ignoreCase, out TEnum result) where TEnum : struct
    {
        object read = Sample<TEnum>().Read(value, ignoreCase);
        result = read == null ? default(TEnum) : (TEnum)read;
        return read != null;
    }

    object ReadOrThrow(string value, bool ignoreCase)
    {
        object read = Read(value ?? throw new ArgumentNullException("value"), ignoreCase);
        if (read == null && long.TryParse(value, out _)) throw new OverflowException();
        return read ?? throw new ArgumentException("Requested value '" + value + "' was not found.");
    }

    // Reads a number, or names with commas between them. Gives null if the text is neither.
    object Read(string text, bool ignoreCase)
    {
        if (text == null) return null;
        if (long.TryParse(text, out long number))
            return With(number).Bits == number && (number >= 0 || Number is not ulong) ? With(number) : null;
        if (Number is ulong && ulong.TryParse(text, out ulong large)) return With((long)large);

        string[] names = Names();
        long bits = 0;
        foreach (string part in text.Split(','))
        {
            int i = 0;
            var comparison = ignoreCase ? StringComparison.OrdinalIgnoreCase : StringComparison.Ordinal;
            while (i < names.Length && !names[i].Equals(part.Trim(), comparison)) i++;
            if (i == names.Length) return null;
            bits |= Values()[i];
        }
        return With(bits);
    }
}

// Radix.cs: integers as text in base 2, 8, 10 or 16. Except in base 10, the digits show the bits of the
// integer's type, so a negative number appears in two's complement.
namespace System;

internal static class Radix
{
    internal static string Format(long value, int bits, int radix)
    {
        Check(radix);
        if (radix == 10) return "" + value;
        ulong rest = (ulong)value & AllOnes(bits);
        var digits = new char[bits];
        int start = bits;
        do
        {
            digits[--start] = "0123456789abcdef"[(int)(rest % (ulong)radix)];
            rest /= (ulong)radix;
        } while (rest != 0);
        return Native.NewString(digits, start, bits - start);
    }

    // The caller casts the result to its own type, which `target` describes.
    internal static long Parse(string text, int radix, int bits, bool isSigned, string target)
    {
        Check(radix);
        if (text == null) return 0;
        if (text == "") throw new ArgumentOutOfRangeException("value", "The string is empty.");
        bool isNegative = text[0] == '-';
        if (isNegative && radix != 10) throw new ArgumentException("Only a number in base 10 can have a minus sign.");
        if (isNegative && !isSigned) throw NumberErrors.Overflow(target);
        int at = isNegative || text[0] == '+' ? 1 : 0;
        if (radix == 16 && Strings.Peek(text, at) == '0' && Strings.Peek(text, at + 1) is 'x' or 'X') at += 2;

        // As in .NET, a narrower type is read as 32 bits, so a bad digit is found before its own overflow.
        ulong most = Largest(Math.Max(bits, 32), isSigned && radix == 10, isNegative);
        ulong magnitude = 0;
        do
        {
            int digit = DigitValue(Strings.Peek(text, at));
            if (digit >= radix) throw NumberErrors.NotANumber(text);
            if (magnitude > (most - (ulong)digit) / (ulong)radix) throw NumberErrors.Overflow(target);
            magnitude = magnitude * (ulong)radix + (ulong)digit;
        } while (++at < text.Length);
        if (magnitude > Largest(bits, isSigned && radix == 10, isNegative)) throw NumberErrors.Overflow(target);
        return isNegative ? -(long)magnitude : (long)magnitude;
    }

    static ulong Largest(int bits, bool hasSignBit, bool isNegative) =>
        hasSignBit ? AllOnes(bits - 1) + (isNegative ? 1UL : 0UL) : AllOnes(bits);

    static int DigitValue(char c) => c switch
    {
        >= '0' and <= '9' => c - '0',
        >= 'a' and <= 'f' => c - 'a' + 10,
        >= 'A' and <= 'F' => c - 'A' + 10,
        _ => int.MaxValue,
    };

    static ulong AllOnes(int bits) => ulong.MaxValue >> (64 - bits);

    static void Check(int radix)
    {
        if (radix != 2 && radix != 8 && radix != 10 && radix != 16) throw new ArgumentException("Invalid Base.");
    }
}

// NumberErrors.cs: the exceptions that several of the number types throw.
namespace System;

internal static class NumberErrors
{
    internal const string CharDescription = "a character";

    // `target` is a type's Description, such as "an Int32".
    internal static Exception Overflow(string target) =>
        new OverflowException("Value was either too large or too small for " + target + ".");

    internal static Exception NotANumber(string text)
    {
        if (text == null) return new ArgumentNullException("s");
        return new FormatException("The input string '" + text + "' was not in a correct format.");
    }

    // For the CompareTo(object) of any type.
    internal static Exception NotOfType(string name) => new ArgumentException("Object must be of type " + name + ".");

    internal static Exception BadFormat() => new FormatException("Format specifier was invalid.");
    internal static Exception UnknownRounding() => new ArgumentException("There is no such MidpointRounding.", "mode");

    internal static Exception BadDigitCount(string parameter, int most) =>
        new ArgumentOutOfRangeException(parameter, "Rounding digits must be between 0 and " + most + ", inclusive.");
}

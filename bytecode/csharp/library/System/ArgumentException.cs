// ArgumentException.cs: the exceptions for a bad argument, which name the parameter, and the guards that throw them.
namespace System;

// What an ArgumentException keeps in Exception.details.
internal sealed class ArgumentDetails
{
    internal string ParamName;
    internal object ActualValue;
}

[BuiltIn, NamesArgument] public class ArgumentException : SystemException
{
    public ArgumentException(string message = null) : this(message, null, null) { }
    public ArgumentException(string message, Exception innerException) : this(message, null, innerException) { }

    public ArgumentException(string message, string paramName, Exception innerException = null)
        : base(FullMessage(message, paramName), innerException)
    {
        if (paramName != null) details = new ArgumentDetails { ParamName = paramName };
    }

    internal static string FullMessage(string message, string paramName) =>
        (message ?? "Value does not fall within the expected range.")
        + (string.IsNullOrEmpty(paramName) ? "" : " (Parameter '" + paramName + "')");

    public virtual string ParamName => (details as ArgumentDetails)?.ParamName;

    public static void ThrowIfNullOrEmpty(string argument, string paramName = null)
    {
        if (argument == null) throw new ArgumentNullException(paramName);
        if (argument.Length == 0) throw new ArgumentException("The value cannot be an empty string.", paramName);
    }

    public static void ThrowIfNullOrWhiteSpace(string argument, string paramName = null)
    {
        if (argument == null) throw new ArgumentNullException(paramName);
        if (string.IsNullOrWhiteSpace(argument))
            throw new ArgumentException(
                "The value cannot be an empty string or composed entirely of whitespace.", paramName);
    }
}

[BuiltIn, NamesArgument] public class ArgumentNullException : ArgumentException
{
    const string DefaultMessage = "Value cannot be null.";

    public ArgumentNullException(string paramName = null) : base(DefaultMessage, paramName) { }
    public ArgumentNullException(string paramName, string message) : base(message ?? DefaultMessage, paramName) { }
    public ArgumentNullException(string message, Exception innerException) : base(message ?? DefaultMessage, innerException) { }

    public static void ThrowIfNull(object argument, string paramName = null)
    {
        if (argument == null) throw new ArgumentNullException(paramName);
    }
}

[BuiltIn, NamesArgument] public class ArgumentOutOfRangeException : ArgumentException
{
    const string DefaultMessage = "Specified argument was out of the range of valid values.";

    public ArgumentOutOfRangeException(string paramName = null) : base(DefaultMessage, paramName) { }
    public ArgumentOutOfRangeException(string paramName, string message) : base(message ?? DefaultMessage, paramName) { }

    public ArgumentOutOfRangeException(string message, Exception innerException)
        : base(message ?? DefaultMessage, innerException) { }

    public ArgumentOutOfRangeException(string paramName, object actualValue, string message)
        : base(FullMessage(message ?? DefaultMessage, paramName)
            + (actualValue == null ? "" : "\nActual value was " + actualValue + "."))
    {
        details = new ArgumentDetails { ParamName = paramName, ActualValue = actualValue };
    }

    public virtual object ActualValue => (details as ArgumentDetails)?.ActualValue;

    static Exception Violation(object value, string paramName, string rule) =>
        new ArgumentOutOfRangeException(paramName, value, paramName + " ('" + (value ?? "null") + "') must " + rule + ".");

    static Exception Violation(object value, string paramName, string relation, object other) =>
        Violation(value, paramName, relation + " '" + (other ?? "null") + "'");

    // A floating-point number goes by its sign bit, so -0.0 is negative.
    static bool IsNegative<T>(T value) where T : struct, IComparable<T> => (object)value switch
    {
        double number => double.IsNegative(number),
        float number => double.IsNegative(number),
        _ => value.CompareTo(default(T)) < 0,
    };

    public static void ThrowIfZero<T>(T value, string paramName = null) where T : struct, IComparable<T>
    {
        if (value.CompareTo(default(T)) == 0) throw Violation(value, paramName, "be a non-zero value");
    }

    public static void ThrowIfNegative<T>(T value, string paramName = null) where T : struct, IComparable<T>
    {
        if (IsNegative(value)) throw Violation(value, paramName, "be a non-negative value");
    }

    public static void ThrowIfNegativeOrZero<T>(T value, string paramName = null) where T : struct, IComparable<T>
    {
        if (IsNegative(value) || value.CompareTo(default(T)) == 0)
            throw Violation(value, paramName, "be a non-negative and non-zero value");
    }

    public static void ThrowIfEqual<T>(T value, T other, string paramName = null)
    {
        if (EqualityComparer<T>.Default.Equals(value, other)) throw Violation(value, paramName, "not be equal to", other);
    }

    public static void ThrowIfNotEqual<T>(T value, T other, string paramName = null)
    {
        if (!EqualityComparer<T>.Default.Equals(value, other)) throw Violation(value, paramName, "be equal to", other);
    }

    public static void ThrowIfLessThan<T>(T value, T other, string paramName = null) where T : IComparable<T>
    {
        if (value.CompareTo(other) < 0) throw Violation(value, paramName, "be greater than or equal to", other);
    }

    public static void ThrowIfLessThanOrEqual<T>(T value, T other, string paramName = null) where T : IComparable<T>
    {
        if (value.CompareTo(other) <= 0) throw Violation(value, paramName, "be greater than", other);
    }

    public static void ThrowIfGreaterThan<T>(T value, T other, string paramName = null) where T : IComparable<T>
    {
        if (value.CompareTo(other) > 0) throw Violation(value, paramName, "be less than or equal to", other);
    }

    public static void ThrowIfGreaterThanOrEqual<T>(T value, T other, string paramName = null) where T : IComparable<T>
    {
        if (value.CompareTo(other) >= 0) throw Violation(value, paramName, "be less than", other);
    }
}

public class DuplicateWaitObjectException : ArgumentException
{
    public DuplicateWaitObjectException(string parameterName = null) : base("Duplicate objects in argument.", parameterName) { }
}

// SwitchExpressionException.cs: what a switch expression throws if none of its arms matches.
namespace System.Runtime.CompilerServices;

public sealed class SwitchExpressionException : InvalidOperationException
{
    const string NoMatch = "Non-exhaustive switch expression failed to match its input.";

    public SwitchExpressionException(string message = NoMatch, Exception innerException = null) : base(message, innerException) { }

    public object UnmatchedValue { get; private init; }

    internal static Exception For(object value) =>
        new SwitchExpressionException(value == null ? NoMatch : NoMatch + "\nUnmatched value was " + value + ".") { UnmatchedValue = value };
}

// UnreachableException.cs: what a program throws from a branch that it believes can never run.
namespace System.Diagnostics;

public sealed class UnreachableException : Exception
{
    public UnreachableException(string message = null, Exception innerException = null)
        : base(message ?? "The program executed an instruction that was thought to be unreachable.", innerException) { }
}

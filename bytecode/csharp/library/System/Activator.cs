// Activator.cs: `new T()`. .NET does that by reflection, and so wraps any exception that the constructor throws.
namespace System
{
    internal static class Activator
    {
        // The argument only tells the compiler what T is.
        internal static T Create<T>(T sample) where T : new()
        {
            try { return new T(); }
            catch (Exception e) { throw new Reflection.TargetInvocationException(e); }
        }
    }
}

namespace System.Reflection
{
    public sealed class TargetInvocationException : ApplicationException
    {
        public TargetInvocationException(Exception inner) : base("Exception has been thrown by the target of an invocation.", inner) { }
    }
}

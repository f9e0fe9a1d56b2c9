// Exceptions.cs: the exception classes of the namespace System. They are built into the VM (see
// bytecode/module/type.h), and this file gives them their constructors and other members.
namespace System
{
    [BuiltIn] public class Exception
    {
        readonly string message; // These two fields are the VM's own, so their order must not change.
        readonly Exception inner;

        public Exception(string message = null, Exception innerException = null)
        {
            this.message = message;
            inner = innerException;
        }

        public virtual string Message => message ?? Native.Message(this);
        public Exception InnerException => inner;

        // The text that ToString gives: the type, the message, any inner exception, and the stack
        // trace.
        internal string Describe()
        {
            string text = Native.FullTypeName(this) + (string.IsNullOrEmpty(Message) ? "" : ": " + Message);
            if (inner != null) text += "\n ---> " + inner + "\n   --- End of inner exception stack trace ---";
            return text + Native.StackTrace(this);
        }
    }

    [BuiltIn] public class ArgumentException : Exception
    {
        public ArgumentException(string message = null) : base(message) { }
        public ArgumentException(string message, Exception innerException) : base(message, innerException) { }

        public ArgumentException(string message, string paramName, Exception innerException = null)
            : base(string.IsNullOrEmpty(paramName) ? message : (message ?? "The argument is not valid.") + " (Parameter '" + paramName + "')", innerException) { }
    }

    [BuiltIn] public class ArgumentNullException : ArgumentException
    {
        public ArgumentNullException(string paramName = null) : this(paramName, (string)null) { }
        public ArgumentNullException(string paramName, string message) : base(message ?? "Value cannot be null.", paramName) { }
        public ArgumentNullException(string message, Exception innerException) : base(message, innerException) { }
    }

    [BuiltIn] public class ArgumentOutOfRangeException : ArgumentException
    {
        public ArgumentOutOfRangeException(string paramName = null) : this(paramName, (string)null) { }
        public ArgumentOutOfRangeException(string paramName, string message) : base(message ?? "The argument is out of range.", paramName) { }
        public ArgumentOutOfRangeException(string message, Exception innerException) : base(message, innerException) { }

        public ArgumentOutOfRangeException(string paramName, object actualValue, string message)
            : base(new ArgumentException(message, paramName).Message + (actualValue == null ? "" : "\nActual value was " + actualValue + ".")) { }
    }

    [BuiltIn] public class AggregateException : Exception
    {
        public AggregateException(params Exception[] inner) : this(null, inner) { }
        public AggregateException(List<Exception> inner) : this(null, inner) { }
        public AggregateException(string message, List<Exception> inner) : this(message, inner.ToArray()) { }

        public AggregateException(string message, params Exception[] inner)
            : base(Summary(message, inner), inner.Length > 0 ? inner[0] : null) { }

        static string Summary(string message, Exception[] inner)
        {
            message ??= "One or more errors occurred.";
            foreach (Exception each in inner) message += " (" + each.Message + ")";
            return message;
        }
    }

    [BuiltIn] public sealed class TypeInitializationException : Exception
    {
        public TypeInitializationException(string fullTypeName, Exception innerException)
            : base("The type initializer for '" + fullTypeName + "' threw an exception.", innerException) { }
    }

    [BuiltIn] public class NullReferenceException : Exception
    {
        public NullReferenceException(string message = null, Exception innerException = null) : base(message, innerException) { }
    }

    [BuiltIn] public sealed class IndexOutOfRangeException : Exception
    {
        public IndexOutOfRangeException(string message = null, Exception innerException = null) : base(message, innerException) { }
    }

    [BuiltIn] public class InvalidCastException : Exception
    {
        public InvalidCastException(string message = null, Exception innerException = null) : base(message, innerException) { }
    }

    [BuiltIn] public class DivideByZeroException : Exception
    {
        public DivideByZeroException(string message = null, Exception innerException = null) : base(message, innerException) { }
    }

    [BuiltIn] public class OverflowException : Exception
    {
        public OverflowException(string message = null, Exception innerException = null) : base(message, innerException) { }
    }

    [BuiltIn] public class FormatException : Exception
    {
        public FormatException(string message = null, Exception innerException = null) : base(message, innerException) { }
    }

    [BuiltIn] public class InvalidOperationException : Exception
    {
        public InvalidOperationException(string message = null, Exception innerException = null) : base(message, innerException) { }
    }

    [BuiltIn] public class NotSupportedException : Exception
    {
        public NotSupportedException(string message = null, Exception innerException = null) : base(message, innerException) { }
    }

    [BuiltIn] public class NotImplementedException : Exception
    {
        public NotImplementedException(string message = null, Exception innerException = null) : base(message, innerException) { }
    }

    [BuiltIn] public class TimeoutException : Exception
    {
        public TimeoutException(string message = null, Exception innerException = null) : base(message, innerException) { }
    }

    [BuiltIn] public class OutOfMemoryException : Exception
    {
        public OutOfMemoryException(string message = null, Exception innerException = null) : base(message, innerException) { }
    }
}

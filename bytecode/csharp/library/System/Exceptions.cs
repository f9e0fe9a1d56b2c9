// Exceptions.cs: the exception classes of the namespace System that add little to their base class but a name and a
// default message. Exception.cs explains [BuiltIn].
namespace System;

[BuiltIn] public class SystemException : Exception
{
    public SystemException() : base("System error.") { }
    public SystemException(string message, Exception innerException = null) : base(message, innerException) { }
}

public class ApplicationException : Exception
{
    public ApplicationException() : base("Error in the application.") { }
    public ApplicationException(string message, Exception innerException = null) : base(message, innerException) { }
}

[BuiltIn] public class NullReferenceException : SystemException
{
    public NullReferenceException(string message = null, Exception innerException = null)
        : base(message ?? "Object reference not set to an instance of an object.", innerException) { }
}

[BuiltIn] public sealed class IndexOutOfRangeException : SystemException
{
    public IndexOutOfRangeException(string message = null, Exception innerException = null)
        : base(message ?? "Index was outside the bounds of the array.", innerException) { }
}

[BuiltIn] public class ArrayTypeMismatchException : SystemException
{
    public ArrayTypeMismatchException(string message = null, Exception innerException = null)
        : base(message ?? "Attempted to access an element as a type incompatible with the array.", innerException) { }
}

[BuiltIn] public class InvalidCastException : SystemException
{
    public InvalidCastException(string message = null, Exception innerException = null)
        : base(message ?? "Specified cast is not valid.", innerException) { }
}

[BuiltIn] public class ArithmeticException : SystemException
{
    public ArithmeticException(string message = null, Exception innerException = null)
        : base(message ?? "Overflow or underflow in the arithmetic operation.", innerException) { }
}

[BuiltIn] public class DivideByZeroException : ArithmeticException
{
    public DivideByZeroException(string message = null, Exception innerException = null)
        : base(message ?? "Attempted to divide by zero.", innerException) { }
}

[BuiltIn] public class OverflowException : ArithmeticException
{
    public OverflowException(string message = null, Exception innerException = null)
        : base(message ?? "Arithmetic operation resulted in an overflow.", innerException) { }
}

[BuiltIn] public class FormatException : SystemException
{
    public FormatException(string message = null, Exception innerException = null)
        : base(message ?? "One of the identified items was in an invalid format.", innerException) { }
}

[BuiltIn] public class InvalidOperationException : SystemException
{
    public InvalidOperationException(string message = null, Exception innerException = null)
        : base(message ?? "Operation is not valid due to the current state of the object.", innerException) { }
}

[BuiltIn] public class NotSupportedException : SystemException
{
    public NotSupportedException(string message = null, Exception innerException = null)
        : base(message ?? "Specified method is not supported.", innerException) { }
}

public class PlatformNotSupportedException : NotSupportedException
{
    public PlatformNotSupportedException(string message = null, Exception innerException = null)
        : base(message ?? "Operation is not supported on this platform.", innerException) { }
}

[BuiltIn] public class NotImplementedException : SystemException
{
    public NotImplementedException(string message = null, Exception innerException = null)
        : base(message ?? "The method or operation is not implemented.", innerException) { }
}

[BuiltIn] public class TimeoutException : SystemException
{
    public TimeoutException(string message = null, Exception innerException = null)
        : base(message ?? "The operation has timed out.", innerException) { }
}

public class UnauthorizedAccessException : SystemException
{
    public UnauthorizedAccessException(string message = null, Exception innerException = null)
        : base(message ?? "Attempted to perform an unauthorized operation.", innerException) { }
}

[BuiltIn] public class OutOfMemoryException : SystemException
{
    public OutOfMemoryException(string message = null, Exception innerException = null)
        : base(message ?? "Insufficient memory to continue the execution of the program.", innerException) { }
}

// As in .NET, a real stack overflow ends the program, and throws nothing.
public sealed class StackOverflowException : SystemException
{
    public StackOverflowException(string message = null, Exception innerException = null)
        : base(message ?? "Operation caused a stack overflow.", innerException) { }
}

[BuiltIn] public sealed class TypeInitializationException : SystemException
{
    public TypeInitializationException(string fullTypeName, Exception innerException)
        : base("The type initializer for '" + fullTypeName + "' threw an exception.", innerException)
    {
        details = fullTypeName;
    }

    public string TypeName => details as string ?? "";
}

public class ObjectDisposedException : InvalidOperationException
{
    const string DefaultMessage = "Cannot access a disposed object.";

    public ObjectDisposedException(string objectName) : this(objectName, DefaultMessage) { }

    public ObjectDisposedException(string message, Exception innerException)
        : base(message ?? DefaultMessage, innerException) { }

    public ObjectDisposedException(string objectName, string message)
        : base((message ?? DefaultMessage) + (string.IsNullOrEmpty(objectName) ? "" : "\nObject name: '" + objectName + "'."))
    {
        ObjectName = objectName ?? "";
    }

    public string ObjectName { get; } = "";

    public static void ThrowIf(bool condition, object instance)
    {
        if (condition) throw new ObjectDisposedException(instance == null ? null : Native.FullTypeName(instance));
    }

    public static void ThrowIf(bool condition, Type type)
    {
        if (condition) throw new ObjectDisposedException(type?.ToString());
    }
}

public class MemberAccessException : SystemException
{
    public MemberAccessException(string message = null, Exception inner = null) : base(message ?? "Cannot access member.", inner) { }
}

public class MissingMemberException : MemberAccessException
{
    public MissingMemberException(string message = null, Exception inner = null) : base(message ?? "Attempted to access a missing member.", inner) { }
}

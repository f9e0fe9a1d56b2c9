// ThreadingExceptions.cs: constructors for the VM's built-in exceptions in System.Threading.
namespace System.Threading;

[BuiltIn] public class SynchronizationLockException : Exception
{
    public SynchronizationLockException(string message = null, Exception innerException = null) : base(message, innerException) { }
}

[BuiltIn] public class ThreadInterruptedException : Exception
{
    public ThreadInterruptedException(string message = null, Exception innerException = null) : base(message, innerException) { }
}

[BuiltIn] public class ThreadStateException : Exception
{
    public ThreadStateException(string message = null, Exception innerException = null) : base(message, innerException) { }
}

[BuiltIn] public class SemaphoreFullException : Exception
{
    public SemaphoreFullException(string message = null, Exception innerException = null) : base(message, innerException) { }
}

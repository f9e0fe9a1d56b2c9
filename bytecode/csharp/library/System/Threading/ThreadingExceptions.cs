// ThreadingExceptions.cs: constructors for the VM's built-in exceptions in System.Threading.
namespace System.Threading;

[BuiltIn] public class SynchronizationLockException : SystemException
{
    public SynchronizationLockException(string message = null, Exception innerException = null) : base(message, innerException) { }
}

[BuiltIn] public class ThreadInterruptedException : SystemException
{
    public ThreadInterruptedException(string message = null, Exception innerException = null) : base(message, innerException) { }
}

[BuiltIn] public class ThreadStateException : SystemException
{
    public ThreadStateException(string message = null, Exception innerException = null) : base(message, innerException) { }
}

[BuiltIn] public class SemaphoreFullException : SystemException
{
    public SemaphoreFullException(string message = null, Exception innerException = null) : base(message, innerException) { }
}

public class LockRecursionException : Exception
{
    public LockRecursionException(string message = null, Exception innerException = null) : base(message, innerException) { }
}

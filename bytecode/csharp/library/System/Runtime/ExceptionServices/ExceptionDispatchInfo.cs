// ExceptionDispatchInfo.cs: throwing an exception again, perhaps on another thread, without losing its stack trace.
namespace System.Runtime.ExceptionServices;

public sealed class ExceptionDispatchInfo
{
    ExceptionDispatchInfo(Exception source) => SourceException = source ?? throw new ArgumentNullException("source");

    public Exception SourceException { get; }

    public static ExceptionDispatchInfo Capture(Exception source) => new ExceptionDispatchInfo(source);
    public static void Throw(Exception source) => Capture(source).Throw();
    public void Throw() => Native.Rethrow(SourceException);
}

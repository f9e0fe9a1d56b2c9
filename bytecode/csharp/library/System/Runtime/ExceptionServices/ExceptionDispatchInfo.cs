// ExceptionDispatchInfo.cs: throwing an exception again, perhaps on another thread, without losing its stack trace.
namespace System.Runtime.ExceptionServices;

public sealed class ExceptionDispatchInfo
{
    ExceptionDispatchInfo(Exception source) => SourceException = source ?? throw new ArgumentNullException("source");

    public Exception SourceException { get; }

    public static ExceptionDispatchInfo Capture(Exception source) => new ExceptionDispatchInfo(source);
    public void Throw() => Throw(SourceException);

    // An exception that has never been thrown has no trace to keep, so it gets one here.
    public static void Throw(Exception source)
    {
        if (source == null) throw new ArgumentNullException("source");
        if (Native.StackTrace(source).Length == 0) throw source;
        Native.Rethrow(source);
    }
}
